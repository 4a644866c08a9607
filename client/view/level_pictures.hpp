#pragma once

#include <map>
#include <optional>

#include "client/canvas/atlas.hpp"
#include "shared/level/level.hpp"

namespace sidelong {

// In cells, when flipped diagonally. It is the pixels that swap, and cells need not be square.
inline Vec2 turned_size(const ArtTile& tile) {
  const double shape = 1.0 * std::max(tile.pixels.y, 1) / std::max(tile.pixels.x, 1);
  return {tile.size.x * shape, tile.size.y / shape};
}

// What drawing a level needs beside its data. The costly parts are made when first asked for.
class LevelPictures {
 public:
  LevelPictures(LevelPtr level, Atlas& atlas);

  const Level& level() const { return *level_; }
  const LevelPtr& level_ptr() const { return level_; }

  // Whether the level's own art stands for the thing.
  bool has_sprite(ThingId thing) const { return has_sprite_[thing]; }

  // Those of an art layer's sprites that may show in `area`, in drawing order.
  std::vector<std::uint32_t> sprites_near(std::size_t art_layer, const Rect& area) const;

  // How many cells a tile can reach beyond its own.
  double overhang() const { return overhang_; }

  // An art tile in the unit square, resampled to suit the `width` in pixels at which it is drawn. Nothing if
  // its image is damaged.
  AtlasRegion tile(Atlas& atlas, std::uint32_t index, double width);

  // A layer's whole map in flat colours, at about `cell_pixels`.
  ImagePtr miniature(const Layer& layer, double cell_pixels);

 private:
  struct SpriteIndex {
    std::map<int, std::vector<std::uint32_t>> strips;  // by x
    std::vector<std::uint32_t> sprawling;
  };

  SpriteIndex index_sprites(const ArtLayer& layer);
  const ImagePtr& image(std::uint32_t index);

  LevelPtr level_;
  std::uint64_t serial_;
  std::vector<bool> has_sprite_;
  std::vector<SpriteIndex> sprites_;
  double overhang_ = 0;
  std::vector<std::optional<ImagePtr>> images_;
  std::map<std::pair<const Layer*, int>, ImagePtr> miniatures_;
};

}  // namespace sidelong
