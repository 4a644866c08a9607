#pragma once

#include <string>

#include "server/host/venue.hpp"

namespace sidelong {

// Runs a line from the console or from an admin's chat, and returns the answer.
std::string run_command(Venue& venue, const std::string& line);

}  // namespace sidelong
