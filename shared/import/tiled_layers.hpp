#pragma once

#include <set>

#include "shared/import/tiled_plane.hpp"
#include "shared/import/warnings.hpp"
#include "shared/level/level.hpp"

namespace sidelong::tiled {

// The Tiled layer that something touchable comes from.
struct Source {
  std::string name;
  Plane plane;
  Vec2 grid;  // any corner of the layer's tiles
};

// Builds a level's touchable layers: one for each plane, and more where cells lie on different grids.
// Coordinates are the layers' own. Any method can throw Error.
class LayerBuilder {
 public:
  LayerBuilder(Level& level, Cell ground_size, Warnings& warnings);

  ThingId add_thing(const Source& source, ThingKind kind, const Area& area, Motion motion = {});

  // Returns the index of the first layer on the source's plane, adding it if needed.
  std::size_t any_layer_of(const Source& source);
  // Returns the index of the layer whose cells line up with the source's tiles, adding it if needed.
  std::size_t layer_of(const Source& source);
  // These fill cells with `tile`, and return the first bridge cell that they add, if any.
  ThingId fill(std::size_t layer, const Area& area, Tile tile);
  ThingId fill_rectangle(const Source& source, Area area, Tile tile);
  ThingId fill_polygon(const Source& source, const Outline& outline, Tile tile);

  // Makes each layer's map, and puts enemies on the layer that they stand on.
  void finish();

 private:
  struct Block {
    Cell low;
    Cell high;
    Tile tile = Tile::empty;
  };

  struct PendingLayer {
    std::optional<Vec2> grid;  // a corner of the layer's cells, once it has any
    std::vector<Block> blocks;
    std::set<std::pair<int, int>> bridges;
  };

  std::size_t add_layer(const Source& source);
  std::optional<std::size_t> find_layer(const Plane& plane, Vec2 corner, double tolerance) const;
  ThingId add_to(std::size_t layer, ThingKind kind, const Area& area, Motion motion);
  ThingId add_bridges(std::size_t layer, const Block& block);
  void spend(double cells);
  void make_map(Layer& layer, PendingLayer& pending, std::size_t& cells);

  Level& level_;
  Warnings& warnings_;
  std::vector<PendingLayer> pending_;  // one for each of the level's layers
  std::size_t spare_layers_ = 0;  // how many more layers may be added for rectangles that are off the grid
  double painted_cells_ = 0;
};

}  // namespace sidelong::tiled
