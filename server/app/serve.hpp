#pragma once

#include "server/app/settings.hpp"

namespace sidelong {

struct RunLimits {
  std::optional<double> seconds;
  std::filesystem::path report;  // empty for none
};

// Runs the server until the time is up, a signal comes or the console says quit. Returns false after a
// failure that it has logged. Throws Error.
bool serve(const ServerSettings& settings, const RunLimits& run_limits);

}  // namespace sidelong
