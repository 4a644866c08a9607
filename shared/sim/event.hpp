#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shared/level/thing.hpp"
#include "shared/math/enum_table.hpp"

namespace sidelong {

using PlayerId = std::uint16_t;

inline constexpr PlayerId no_player = UINT16_MAX;

// Messages and replays store these numbers, so new kinds go at the end.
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
  press,         // onto the plate `thing`
  release,       // off the plate `thing`, or the lever `thing` was reset
  pull,          // the lever `thing`
  door,          // the door `thing` starts to move, with no `player`
  take_lantern,  // `thing`, from `other` if it was stolen
  leave_lantern,
  flag,     // `player` has touched the checkpoint `thing`, and waits for the others
  go_back,  // to the checkpoint, which takes everybody on a journey
  light,    // the coin `thing` is the next to be taken
  call,     // "here!"
  swap,     // `player` has changed bodies
};

struct EventTraits {
  // The server sends it to everybody. The other kinds are frequent, so clients work them out from poses.
  bool is_reliable = true;
  // Its sound varies in pitch, because it repeats often.
  bool is_routine = false;
};

constexpr std::optional<EventTraits> describe_event(EventKind kind) {
  switch (kind) {
    case EventKind::jump:
    case EventKind::wall_jump:
    case EventKind::land:
    case EventKind::dash:
      return EventTraits{.is_reliable = false, .is_routine = true};
    case EventKind::pin:
    case EventKind::unpin:
    case EventKind::bounce:
    case EventKind::go_back:
      return EventTraits{.is_reliable = false};
    case EventKind::coin:
    case EventKind::spring:
    case EventKind::checkpoint:
    case EventKind::crumble:
    case EventKind::stomp:
    case EventKind::spill:
    case EventKind::death:
    case EventKind::respawn:
    case EventKind::revive:
    case EventKind::finish:
    case EventKind::press:
    case EventKind::release:
    case EventKind::pull:
    case EventKind::door:
    case EventKind::take_lantern:
    case EventKind::leave_lantern:
    case EventKind::flag:
    case EventKind::light:
    case EventKind::call:
    case EventKind::swap:
      return EventTraits{};
  }
  return std::nullopt;
}

inline constexpr auto all_event_kinds = list_values<EventKind, describe_event>();

constexpr bool is_known(EventKind kind) { return kind <= all_event_kinds.back(); }

constexpr const EventTraits& traits_of(EventKind kind) {
  return enum_table<EventKind, describe_event>[static_cast<std::size_t>(kind)];
}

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
