#pragma once

#include <array>
#include <string>

#include "shared/bot/team_round.hpp"
#include "shared/bot/waypoints.hpp"

namespace sidelong {

struct RouteOptions {
  std::array<Tick, max_waypoint_players> late{};  // how late each player starts each step
  bool is_alone = false;                          // one player swaps between the two bodies of a journey
  std::span<const std::string> names;             // LoadedLevel::thing_names
  // Called after each step is played.
  std::function<void(const WaypointStep&, const World&)> report;
};

// Turns the text of a WAYPOINTS file into keys for each player, which play_together replays. They finish the
// round only if the waypoints lead there. Throws Error, which names the line and where the player got stuck.
Runs find_route(const Level& level, ModeId mode, std::string_view waypoints,
                const RouteOptions& options = {});

// Returns "(x, y)", for messages.
std::string coordinates(FixedVec point);

}  // namespace sidelong
