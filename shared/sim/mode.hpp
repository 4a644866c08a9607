#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/sim/event.hpp"
#include "shared/sim/player.hpp"

namespace sidelong {

struct World;

// All that makes one mode differ from another. Each is a file, mode_NAME.cpp.
struct Mode {
  ModeId id = ModeId::coop;
  std::string_view name;   // in flags and files
  std::string_view title;  // on screen
  int lives = 0;           // 0 for as many as it takes
  Tick countdown_ticks = 0;
  Tick time_limit_ticks = never;
  Tick coin_return_ticks = never;
  // Each player has their own coins, enemies and bridges, the same spawn and no heads to land on.
  bool isolates_players = false;
  bool finishes_at_goal = false;

  // What the level needs for this mode and has not, or nothing.
  std::string_view (*lacks)(const Level&) = nullptr;
  // Rules between players and the end of the round. Runs after every step, on the server only.
  void (*judge)(World&, const Level&, Events&) = nullptr;
  // What a finisher, or anybody once the round is over, has achieved for the records.
  std::optional<int> (*achievement)(const World&, const Score&) = nullptr;
  // Higher is better.
  double (*merit)(const Level&, const Score&, FixedVec position) = nullptr;
};

extern const Mode coop_mode;
extern const Mode race_mode;
extern const Mode rush_mode;

inline constexpr std::array all_modes{ModeId::coop, ModeId::race, ModeId::rush};

const Mode& mode_of(ModeId id);
std::optional<ModeId> mode_named(std::string_view name);

// Those that the author offers and the level can hold.
std::vector<ModeId> offered_modes(const Level& level);

// The first that the author offers; otherwise race where the level has a goal, and co-op where not.
ModeId default_mode(const Level& level);

// Why the level cannot be played in this mode, or nothing.
std::optional<std::string> why_unplayable(const Level& level, ModeId mode);

// Each one's place, from 1; equal merits share a place.
std::vector<int> places_by(const std::vector<double>& merits);

// From 0 at the first spawn to 1 at the nearest goal, as the crow flies.
double race_progress(const Level& level, FixedVec position);

}  // namespace sidelong
