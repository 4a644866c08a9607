#pragma once

#include "shared/import/tiled_geometry.hpp"
#include "shared/import/tiled_roles.hpp"
#include "shared/import/warnings.hpp"

// What the collision shapes of a tile mean.
namespace sidelong::tiled {

// The shapes of a tile that have one role. Points are in fractions of the tile's size, from its top left.
struct TilePart {
  RoleMatch match;
  std::vector<Outline> shapes;  // none for the whole tile

  Area bounds() const;
};

// Splits a tile whose role is `match` into what a player touches, and warns of each shape that is not touched
// as it is drawn. Under rules 1 there is at most one part, which has every shape.
std::vector<TilePart> parts_of(const FoundTile& tile, const RoleMatch& match, const LayerRoles& newest_roles,
                               int rules, Warnings& warnings);

// The cells that stand for a painted tile's terrain, counted from the cell where it is painted, with y up.
struct Footprint {
  std::vector<Area> blocks;
  std::string warning;  // how they differ from the shapes

  bool is_own_cell() const;
};

Footprint footprint_of(const Map& map, const FoundTile& tile, Gid gid, const TilePart& part);

}  // namespace sidelong::tiled
