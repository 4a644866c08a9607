#pragma once

#include <string>
#include <vector>

#include "shared/protocol/match_state.hpp"
#include "shared/protocol/pose.hpp"

namespace sidelong {

// A player at one instant, between ticks.
struct FramePlayer {
  PlayerId id = 0;
  std::string name;
  std::uint8_t colour = 0;
  Vec2 position;
  Vec2 velocity;     // cells a second
  Vec2 rule_camera;  // equal to `position` unless pinned
  PoseFlags flags = 0;
  Sides hit = 0;  // known for local seats only
  Score score;
  int place = 1;
  bool local = false;
  bool best_run = false;    // not a player: the ghost of a best time
  bool is_spare = false;    // not a player: the body that a lone player has swapped away from
  LanternBits ghosts = 0;   // the lanterns whose layers do not touch this player
  ThingId flag = no_thing;  // on a journey, the checkpoint last touched; known for local seats only
  const LevelState* level_state = nullptr;  // the level as this player has it; never null
};

struct FrameLantern {
  Vec2 position;
  PlayerId bearer = no_player;
};

struct NetStats {
  double round_trip_ms = 0;
  double loss = 0;         // the fraction of recent snapshots that were lost
  double lead_ticks = 0;   // how far prediction runs ahead of the newest snapshot
  double delay_ticks = 0;  // how far other players are drawn behind it
  double bytes_down_per_second = 0;
  double bytes_up_per_second = 0;
  std::uint64_t corrections = 0;
  bool poor = false;
};

// Everything needed to draw a round at one instant, in play or in a replay. It points into its
// source, and is valid until that is next updated.
struct Frame {
  LevelPtr level;
  const MatchState* match = nullptr;  // mode, spilled coins, the round's end and results; never null
  double tick = 0;                    // the round's tick; negative during the countdown
  std::vector<FramePlayer> players;   // by id
  int coins_left = 0;                 // counts the shared coins
  NetStats link;
  std::vector<FrameLantern> lanterns;  // as this screen has them

  const Mode& mode() const { return mode_of(match->round.mode); }
  const FramePlayer* find(PlayerId id) const;
};

// Sets each player's place by the mode's rank score.
void rank_players(Frame& frame);

}  // namespace sidelong
