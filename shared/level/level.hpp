#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/level/art.hpp"
#include "shared/level/grid.hpp"
#include "shared/level/mode_id.hpp"
#include "shared/level/thing.hpp"
#include "shared/level/thing_index.hpp"

namespace sidelong {

enum class Tile : std::uint8_t { empty, solid, platform, bridge };

// The terrain and things at one parallax scale that players can touch.
struct Layer {
  std::string name;
  FixedVec scale{one_cell, one_cell};
  FixedVec origin;       // the corner of cell (0, 0), in the layer's coordinates
  Grid<Tile> map;        // map data: what the author placed; may be empty
  bool has_art = false;  // the level's own art shows this map, so the theme does not draw it

  // Derived by prepare_level.
  Grid<bool> collision;  // one bit a cell, with every bridge whole
  ThingIndex index;

  bool is_depth() const { return scale != FixedVec{one_cell, one_cell}; }

  bool operator==(const Layer&) const = default;
};

// Text shown in the world. {left}, {right}, {jump}, {down}, {dash} and {pin} stand for the reader's controls.
struct Sign {
  FixedVec centre;
  std::string text;

  bool operator==(const Sign&) const = default;
};

inline constexpr int newest_rules = 2;

// A level never changes once prepared; what play changes is in the World.
struct Level {
  int rules = 1;  // the version of the rules that it is played by
  std::string title;
  std::string theme;          // empty or unknown means the first theme
  std::vector<ModeId> modes;  // those the author offers, or empty for all that the level can hold
  std::vector<Layer> layers;  // the first is the ground: scale 1, origin 0, and the level's size
  std::vector<Thing> things;
  std::vector<Sign> signs;
  Art art;

  // Derived by prepare_level.
  std::vector<ThingId> spawns;
  std::vector<ThingId> coins;
  std::vector<ThingId> goals;

  const Layer& ground() const { return layers.front(); }
  int width() const { return ground().map.width; }
  int height() const { return ground().map.height; }

  bool operator==(const Level&) const = default;
};

using LevelPtr = std::shared_ptr<const Level>;

// Checks a level against the limits and fills in its derived parts. Throws Error.
void prepare_level(Level& level);

// Returns the thing that stands for a bridge cell of the layer.
ThingId bridge_at(const Level& level, const Layer& layer, Cell cell);

// Returns the centre of a body that starts at a spawn or checkpoint, standing on the middle of its lower
// edge.
FixedVec start_position(const Thing& thing);

}  // namespace sidelong
