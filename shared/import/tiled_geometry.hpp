#pragma once

#include <optional>
#include <span>

#include "shared/import/tiled_map.hpp"

// Computes where a map's contents are: first in the map's pixels, then in the level's cells.
namespace sidelong::tiled {

using Outline = std::vector<Vec2>;

struct Area {
  Vec2 low;
  Vec2 high;

  Vec2 size() const { return high - low; }
  Vec2 centre() const { return (low + high) / 2; }
};

Area area_around(std::span<const Vec2> points);

// A picture's bottom left corner, and its bottom and left edges.
struct Quad {
  Vec2 corner;
  Vec2 across;
  Vec2 up;

  bool operator==(const Quad&) const = default;
  Vec2 at(Vec2 fraction) const { return corner + across * fraction.x + up * fraction.y; }
  Outline outline() const { return {at({0, 0}), at({1, 0}), at({1, 1}), at({0, 1})}; }
};

// These return the placement of a tile or an object, in pixels.
Quad quad_of(const Map& map, const FoundTile& tile, Gid gid, Cell cell, int rules);
Quad quad_of(const Object& object, const FoundTile& tile, int rules);
Outline outline_of(const Object& object);  // for an object with no tile
Outline drawn_outline(const Map& map, const Object& object);

// These name an object, or a layer and the first thing in it, with Tiled's column and row.
std::string place_of(const Map& map, const MapLayer& layer, const Object& object);
std::string place_of(const Map& map, const MapLayer& layer);

Outline outline_of(const Area& area);

// Returns the outline of `part`, given in fractions of a tile from its top left, when the tile is drawn at
// `quad`, flipped as `gid` says.
Outline outline_of(Outline part, Gid gid, const Quad& quad);

// Returns, row by row, the cells whose centres are inside the outline. `grid` is any corner of a cell.
std::vector<Area> cells_inside(const Outline& outline, Vec2 grid);

// Returns whether any edge is neither horizontal nor vertical.
bool has_slope(const Outline& outline);

// Returns the part of the map, in tiles, that is the level: its stated size, which in an infinite map grows
// to hold what is at parallax 1. Throws Error if that is over the limit.
Area ground_area(const Map& map);

// Converts one layer's pixels, with y down, to its coordinates in the level, with y up. For a parallax factor
// f, Tiled draws a point at position + offset + (1 − f)·(view centre − parallax origin), and we draw it at p
// + c·(1 − f).
class LayerSpace {
 public:
  LayerSpace(const Map& map, const Area& ground, const Placement& placement, Vec2 shift = {});

  Vec2 point(Vec2 pixels) const { return zero_ + direction(pixels); }
  Vec2 direction(Vec2 pixels) const { return over({pixels.x, -pixels.y}, tile_size_); }
  Quad quad(const Quad& pixels) const;
  Outline outline(Outline pixels) const;

 private:
  Vec2 tile_size_;
  Vec2 zero_;
};

// Converts a point to fixed point. Throws Error unless it is within the limits.
FixedVec checked_fixed_vec(Vec2 point);

}  // namespace sidelong::tiled
