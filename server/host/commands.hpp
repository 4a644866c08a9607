#pragma once

#include <string>

#include "server/host/host_context.hpp"

namespace sidelong {

// Runs a line from the console or from an admin's chat, and returns the answer.
std::string run_command(HostContext& context, const std::string& line);

}  // namespace sidelong
