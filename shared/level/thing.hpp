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
  Motion motion;

  const ThingTraits& traits() const { return traits_of(kind); }
  Box box_at(Tick tick) const { return box.moved(offset_at(motion, tick)); }

  bool operator==(const Thing&) const = default;
};

}  // namespace sidelong
