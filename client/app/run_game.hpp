#pragma once

#include "client/app/options.hpp"

namespace sidelong {

// Runs until the player quits, the time is up or a signal comes. Throws Error.
void run_game(const Options& options);

}  // namespace sidelong
