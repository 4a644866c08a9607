#pragma once

#include <cstdint>
#include <vector>

#include "shared/level/thing.hpp"

namespace sidelong {

using PlayerId = std::uint16_t;

inline constexpr PlayerId no_player = UINT16_MAX;

enum class EventKind : std::uint8_t {
  jump,
  wall_jump,
  land,
  dash,
  pin,
  unpin,
  coin,  // `thing` is no_thing for a spilled coin
  spring,
  checkpoint,
  crumble,
  stomp,   // on the enemy `thing`
  bounce,  // on the head of `other`
  spill,   // `player` lost coins to `other`'s landing
  death,
  respawn,
  revive,  // by `other`
  finish,
};

// Something that happened during a step, for sound and effects.
struct Event {
  EventKind kind = EventKind::jump;
  PlayerId player = no_player;
  Tick tick = 0;
  FixedVec position;  // the player's, in the world
  ThingId thing = no_thing;
  PlayerId other = no_player;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace sidelong
