#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/math/tick.hpp"
#include "shared/math/vec.hpp"
#include "shared/sim/keys.hpp"

// A WAYPOINTS file: a script in plain words of who goes where. docs/proofs.md has the language.
namespace sidelong {

inline constexpr std::size_t max_waypoint_players = 8;

// One thing for one player to do.
struct Waypoint {
  enum class Verb : std::uint8_t { go, board, ride, pin, release, leave, press, wait_until_still };

  std::size_t player = 0;  // counted from 0
  Verb verb = Verb::go;
  std::vector<std::string> object;  // the words that name where to go, in lower case
  std::optional<Fixed> x;
  std::optional<Fixed> y;
  std::vector<Keys> keys;  // to press
  int line = 0;
  std::string text;  // as it was written
};

// Waypoints that start together. Those of one player follow each other.
using WaypointStep = std::vector<Waypoint>;

// Leaves out the lines that are only for the other way of playing. Throws Error, which names the line.
std::vector<WaypointStep> parse_waypoints(std::string_view text, bool is_alone);

}  // namespace sidelong
