#pragma once

#include "server/rooms/rooms.hpp"
#include "server/run/tick_statistics.hpp"

// The server's machine-readable reports. None of them holds a player's address or key, or the code of a
// private room.
namespace sidelong {

std::string status_json(const ServerStatus& server);
// Formats the metrics in Prometheus's text format.
std::string metrics_text(const ServerStatus& server, const TickStatistics& ticks);
std::string report_json(const ServerStatus& status, const TickStatistics& ticks);

}  // namespace sidelong
