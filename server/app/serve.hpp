#pragma once

#include "server/app/settings.hpp"

namespace sidelong {

struct RunLimits {
  std::optional<double> seconds;
  std::filesystem::path report;  // empty for none
};

// Runs the server until the time is up, a signal comes or the console says quit. False if something failed
// on the way, which has been logged. Throws Error.
bool serve(const ServerSettings& settings, const RunLimits& run_limits);

}  // namespace sidelong
