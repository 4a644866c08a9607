#pragma once

#include <unordered_map>

#include "shared/import/source_files.hpp"
#include "shared/import/tiled_plane.hpp"
#include "shared/import/warnings.hpp"
#include "shared/level/level.hpp"

namespace sidelong::tiled {

// Copies into a level's art the tiles and images that a map uses, and no others.
class ArtBuilder {
 public:
  ArtBuilder(const Map& map, Art& art, SourceFiles& files, Warnings& warnings)
      : map_(map), art_(art), files_(files), warnings_(warnings) {}

  // These add a tile to the art and return its reference. They return 0 for what the theme draws instead: our
  // editor's tiles, and tiles whose image cannot be read.
  TileRef tile_for(Gid gid);
  TileRef whole_image(const Image& image);

 private:
  std::optional<std::uint32_t> image_for(const Image& image);
  std::optional<std::uint32_t> read_image(const Image& image);
  TileRef cut_out(const FoundTile& tile);
  TileRef still_tile(Gid number);

  const Map& map_;
  Art& art_;
  SourceFiles& files_;
  Warnings& warnings_;
  std::map<std::pair<std::filesystem::path, std::int32_t>, std::optional<std::uint32_t>> images_;
  std::unordered_map<Gid, TileRef> tiles_;
  std::size_t pixels_ = 0;
};

// Links each art layer to the touchable layer of the same plane, and sets `has_art` where art covers most of
// a layer's cells. The theme still draws all layers of `themed_planes`, the planes on which our editor's
// tiles are visible.
void link_art(Level& level, const std::vector<Plane>& art_planes, const std::vector<Plane>& themed_planes);

}  // namespace sidelong::tiled
