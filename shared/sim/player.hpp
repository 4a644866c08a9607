#pragma once

#include <array>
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

// How movers have carried a player.
struct Ride {
  static constexpr std::size_t ticks = 6;

  MoverId mover = 0;                                // what the player last stood on
  bool is_lantern = false;                          // that mover is a lantern's layer
  std::array<Pair<std::int16_t>, ticks> carries{};  // newest first, in units of speed_grain

  bool operator==(const Ride&) const = default;
};

// A set of lanterns, with a bit for each.
using LanternBits = std::uint8_t;
constexpr LanternBits bit_of(std::size_t lantern) { return static_cast<LanternBits>(1U << lantern); }

// A player's dealings with the lanterns.
struct Grip {
  LanternBits bears = 0;         // one at most
  LanternBits ghosts = 0;        // their layers do not touch this player
  LanternBits just_left = 0;     // the player must step clear before taking it again
  bool pinned_standing = false;  // the pin began on the ground, so the borne lantern's layers may become real

  bool operator==(const Grip&) const = default;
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
  Ride ride;
  Grip grip;
  ThingId flag = no_thing;  // on a journey, the checkpoint last touched, whether or not it counts yet
  bool keeps_pin = false;   // the body was swapped away from while pinned, and stays so until Pin is pressed

  int facing() const { return faces_left ? -1 : 1; }
  bool is_dashing() const { return timers.dash > dash_rest_ticks; }

  bool has_rules_2_state() const {
    return wall_jump != WallJump{} || ride != Ride{} || grip != Grip{} || flag != no_thing || keeps_pin;
  }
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
