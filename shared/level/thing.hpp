#pragma once

#include <cstdint>

#include "shared/level/motion.hpp"
#include "shared/level/thing_kind.hpp"

namespace sidelong {

// An index into Level::things.
using ThingId = std::uint32_t;

inline constexpr ThingId no_thing = UINT32_MAX;

struct Thing {
  ThingKind kind = ThingKind::coin;
  std::uint8_t layer = 0;  // an index into Level::layers; spawns and checkpoints are on layer 0
  Box box;                 // where the author placed it, in its layer's coordinates
  Motion motion;  // a door's goes there and back, and is driven by its switches instead of by the tick
  std::uint16_t circuit = 0;  // of a door or a switch: an index into Level::circuits

  const ThingTraits& traits() const { return traits_of(kind); }
  bool has_circuit() const { return kind == ThingKind::door || traits().is_switch; }
  Box box_at(Tick tick) const { return box.moved(offset_at(motion, tick)); }

  bool operator==(const Thing&) const = default;
};

}  // namespace sidelong
