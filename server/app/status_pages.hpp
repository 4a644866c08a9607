#pragma once

#include "server/host/host.hpp"
#include "server/run/tick_statistics.hpp"

// The server's machine-readable reports. None of them holds a player's address or key.
namespace sidelong {

std::string status_json(const HostStatus& status);
// Formats the metrics in Prometheus's text format.
std::string metrics_text(const HostStatus& status, const TickStatistics& ticks);
std::string report_json(const HostStatus& status, const TickStatistics& ticks);

}  // namespace sidelong
