#pragma once

#include <set>
#include <string>

#include "tests/formats/samples.hpp"

namespace sidelong {

// Runs the programs, and lists what users' scripts can rely on: each flag, each JSON key with its type, each
// route and each metric. A release keeps its own list in interface.txt.
std::set<std::string> interface_today(const Samples& samples);

}  // namespace sidelong
