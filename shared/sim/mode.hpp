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

// Everything that makes one mode differ from another. Each mode is a file, mode_NAME.cpp.
struct Mode {
  ModeId id = ModeId::coop;
  std::string_view name = traits_of(id).name;
  std::string_view title;        // on screen
  std::string_view aim;          // a few words, shown as a round starts
  std::string_view description;  // a sentence or two, shown in the level picker
  std::string_view praise;       // the results' headline when a team has won
  int lives = 0;                 // 0 for unlimited
  Tick countdown_ticks = 0;
  Tick time_limit_ticks = never;
  Tick coin_return_ticks = never;
  // Each player has their own coins, enemies and bridges, the same spawn, and no heads to land on.
  bool isolates_players = false;
  bool finishes_at_goal = false;
  // The players win or lose together, so records are kept for each size of team.
  bool is_team = false;
  // Checkpoints and the goal count once everybody is there, and going back takes everybody. Respawns are
  // instant, a lone player can swap bodies, and bots sit out.
  bool keeps_together = false;
  bool only_bearer_scores = false;
  // Records are points, of which more are better. Otherwise they are times.
  bool records_points = false;

  // Says what the mode needs and the level lacks; empty if it can be played.
  std::string_view (*missing_from)(const Level&) = nullptr;
  // Sets up a new world, if the mode needs that.
  void (*prepare)(World&, const Level&) = nullptr;
  // Applies the rules between players, and ends the round. Only the server runs it, after every step.
  void (*update)(World&, const Level&, Events&) = nullptr;
  // Returns the value for the records, if the player has earned one by now.
  std::optional<int> (*result)(const World&, const Score&) = nullptr;
  // Orders the players in the standings: higher is better.
  double (*rank_score)(const Level&, const Score&, FixedVec position) = nullptr;

  bool is_race() const { return finishes_at_goal && !is_team; }
};

extern const Mode coop_mode;
extern const Mode race_mode;
extern const Mode rush_mode;
extern const Mode journey_mode;
extern const Mode keeper_mode;

// Takes a journey's team to the next checkpoint, with the lanterns, as an assist. Returns false if there is
// none.
bool skip_checkpoint(World& world, const Level& level, Events& events);

const Mode& mode_of(ModeId id);
std::optional<ModeId> mode_named(std::string_view name);

// Returns "coop, race, rush, journey or keeper", for messages.
std::string mode_choices();

// Returns the modes that the author offers and the level can hold.
std::vector<ModeId> offered_modes(const Level& level);

// Returns the first mode that the author offers; otherwise, if the level has a goal, race or (with a lantern)
// journey, and else co-op.
ModeId default_mode(const Level& level);

// Returns why the level cannot be played in this mode, or nothing.
std::optional<std::string> why_unplayable(const Level& level, ModeId mode);

// Returns each player's place, from 1. Equal rank scores share a place.
std::vector<int> places_by(const std::vector<double>& rank_scores);

// Returns 0 at the first spawn, rising to 1 at the nearest goal, by straight-line distance.
double race_progress(const Level& level, FixedVec position);

}  // namespace sidelong
