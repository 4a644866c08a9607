#pragma once

#include <cstdint>

#include "shared/level/motion.hpp"

namespace sidelong {

// An index into Level::things.
using ThingId = std::uint32_t;

inline constexpr ThingId no_thing = UINT32_MAX;

// A saw is touched by the circle inside its box, all others by the box. A bridge is one cell of a bridge.
enum class ThingKind : std::uint8_t { spawn, coin, enemy, hazard, saw, spring, checkpoint, goal, bridge };

inline constexpr FixedVec body_size{one_cell, one_cell};
inline constexpr FixedVec coin_size{0.75_cells, 0.75_cells};
inline constexpr FixedVec enemy_size{0.875_cells, 0.875_cells};

struct Thing {
  ThingKind kind = ThingKind::coin;
  std::uint8_t layer = 0;  // an index into Level::layers; spawns and checkpoints are on layer 0
  Box box;                 // where the author placed it, in its layer's coordinates
  Motion motion;

  Box box_at(Tick tick) const { return box.moved(offset_at(motion, tick)); }

  bool operator==(const Thing&) const = default;
};

}  // namespace sidelong
