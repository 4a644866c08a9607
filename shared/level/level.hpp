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

// What ties a layer to a lantern.
struct LanternLink {
  std::uint8_t lantern = 0;   // an index into Level::lanterns
  FixedVec follow;            // the share of the lantern's movement by which the layer moves
  ThingId things_before = 0;  // its place in the file, among the moving platforms and doors

  bool operator==(const LanternLink&) const = default;
};

// The terrain and things that players can touch, at one parallax scale or moved by one lantern.
struct Layer {
  std::string name;
  FixedVec scale{one_cell, one_cell};
  FixedVec origin;                  // the corner of cell (0, 0), in the layer's coordinates
  Grid<Tile> map;                   // map data: what the author placed; may be empty
  bool has_art = false;             // the level's own art shows this map, so the theme does not draw it
  std::optional<LanternLink> link;  // if set, the scale is 1
  std::optional<FixedVec> pin_at;   // where its author means it to be pinned from, for pictures of the level

  // Derived by prepare_level.
  Grid<bool> collision;  // one bit a cell, with every bridge whole
  ThingIndex index;      // its things, except for movers
  Grid<bool> chunks;     // of a lantern's layer: which squares of `chunk_side` cells hold any terrain

  static constexpr int chunk_side = 4;

  bool is_depth() const { return scale != FixedVec{one_cell, one_cell}; }

  bool operator==(const Layer&) const = default;
};

// Text shown in the world. {left}, {right}, {jump}, {down}, {dash}, {pin} and {call} stand for the reader's
// controls.
struct Sign {
  FixedVec centre;
  std::string text;
  std::uint8_t after_failures = 0;  // a hint is shown only after so many failures near it

  bool operator==(const Sign&) const = default;
};

// The switches of one name, and the doors that they open.
struct Circuit {
  std::vector<ThingId> switches;
  std::vector<ThingId> doors;

  bool operator==(const Circuit&) const = default;
};

// A moving platform or a door.
struct MoverShape {
  ThingId thing = 0;
  Layer layer;  // its binary map, where it starts

  bool operator==(const MoverShape&) const = default;
};

// Names a mover: an index into Level::layers, or past those into Level::movers. 0, the ground, is no mover.
using MoverId = std::uint16_t;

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
  std::vector<std::string> lantern_names;  // in the order of `lanterns`
  Art art;

  // Derived by prepare_level.
  std::vector<ThingId> spawns;
  std::vector<ThingId> coins;
  std::vector<ThingId> goals;
  std::vector<ThingId> lanterns;
  std::vector<Circuit> circuits;
  std::vector<MoverShape> movers;  // by thing
  ThingIndex mover_index;
  ThingIndex plate_index;
  Fixed max_mover_step;  // of any of `movers`, in one tick

  const Layer& ground() const { return layers.front(); }
  int width() const { return ground().map.width; }
  int height() const { return ground().map.height; }

  bool has_movers() const { return !movers.empty() || !lanterns.empty(); }
  FixedVec home_of(std::size_t lantern) const { return things[lanterns[lantern]].box.centre(); }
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

// Returns how far a lantern at `position` has moved one of its layers: (L − H) × follow.
FixedVec lantern_offset(const Level& level, const LanternLink& link, FixedVec position);

}  // namespace sidelong
