#pragma once

#include "levels/tool/level_argument.hpp"
#include "shared/bot/route.hpp"

namespace sidelong {

struct RouteArguments {
  std::string waypoints_file;
  std::string output;  // the INPUTS files' name, up to the player's number
  RouteOptions options;
};

// Reads "N:TICKS" into the options. Throws Error.
void parse_late(std::string_view text, RouteOptions& options);

// Turns waypoints into an INPUTS file a player, and prints where everybody is after each step. Throws Error.
void write_route(const LevelArgument& argument, const RouteArguments& route);

}  // namespace sidelong
