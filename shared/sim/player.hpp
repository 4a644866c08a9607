#pragma once

#include <cstdint>

#include "shared/sim/body.hpp"
#include "shared/sim/hot_spots.hpp"
#include "shared/sim/keys.hpp"
#include "shared/sim/rules.hpp"

namespace sidelong {

enum class Status : std::uint8_t {
  alive,
  dead,   // about to respawn
  ghost,  // out of lives: flies freely until a friend touches it
  finished,
};

// The part of a player that changes rarely and is replicated reliably.
struct Score {
  int coins = 0;
  int deaths = 0;
  int lives = 0;           // 0 in modes that count none
  ThingId checkpoint = 0;  // or the spawn
  Tick finish_tick = never;

  bool operator==(const Score&) const = default;
};

// Each timer holds the ticks left.
struct Timers {
  std::uint8_t coyote = 0;
  std::uint8_t jump_buffer = 0;
  std::uint8_t rise = 0;        // gravity waits while jump is held, or a spring lifts
  std::uint8_t wall_grace = 0;  // to jump off `wall`
  std::uint8_t wall_push = 0;
  std::uint8_t dash = 0;  // the dash, then its rest
  std::uint8_t respawn = 0;
  std::uint8_t protection = 0;

  bool operator==(const Timers&) const = default;
};

// The wall jump that a player last made, under rules that limit them.
struct WallJump {
  Sides side = 0;  // 0 for none
  FixedVec position;

  bool operator==(const WallJump&) const = default;
};

struct Player {
  Body body;
  Timers timers;
  Score score;
  Status status = Status::alive;
  Keys held = 0;   // during the last tick
  Sides hit = 0;   // during the last tick
  Sides wall = 0;  // the side on which it touched a wall, while there is grace
  bool faces_left = false;
  bool has_dash = true;
  // Rules 1 never sets what follows.
  WallJump wall_jump;

  int facing() const { return faces_left ? -1 : 1; }
  bool is_dashing() const { return timers.dash > dash_rest_ticks; }

  bool operator==(const Player&) const = default;
};

// Calls `visit` with each timer of all the arguments, side by side.
constexpr void for_each_timer(auto&& visit, auto&... timers) {
  visit(timers.coyote...);
  visit(timers.jump_buffer...);
  visit(timers.rise...);
  visit(timers.wall_grace...);
  visit(timers.wall_push...);
  visit(timers.dash...);
  visit(timers.respawn...);
  visit(timers.protection...);
}

}  // namespace sidelong
