#pragma once

#include <vector>

#include "server/host/roster.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

// Everybody's place and points in a round that has ended, best first. The tallies include the points.
std::vector<Results::Row> result_rows(const World& world, const Level& level, const Roster& roster);

}  // namespace sidelong
