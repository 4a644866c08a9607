#pragma once

#include "shared/import/tiled_art.hpp"
#include "shared/import/tiled_objects.hpp"

namespace sidelong::tiled {

// The parts of a level that are under construction, which all of a map's layers add to.
struct LevelParts {
  const Map& map;
  Level& level;
  Warnings& warnings;
  const ObjectLinks& links;
  Wiring& wiring;
  LayerBuilder& layers;
  ArtBuilder& art;
  std::vector<std::string>& thing_names;
};

struct LayerPictures {
  ArtLayer drawn;
  bool has_themed_terrain = false;  // some of its terrain has no picture of its own
};

// Adds one layer's tiles, objects or image to the level, and returns what it shows. Throws Error.
LayerPictures add_contents(const LevelParts& parts, const MapLayer& layer, const Source& source,
                           const LayerSpace& space);

}  // namespace sidelong::tiled
