#pragma once

#include "server/host/host.hpp"
#include "server/run/tick_statistics.hpp"

// What a server says about itself to programs. None of it holds a player's address or key.
namespace sidelong {

std::string status_json(const HostStatus& status);
// In Prometheus's text format.
std::string metrics_text(const HostStatus& status, const TickStatistics& ticks);
std::string report_json(const HostStatus& status, const TickStatistics& ticks);

}  // namespace sidelong
