#pragma once

#include <map>
#include <optional>

#include "client/canvas/atlas.hpp"
#include "shared/level/level.hpp"

namespace sidelong {

// Returns a tile's size in cells when it is flipped diagonally. The flip swaps its width and height in
// pixels, and cells need not be square.
inline Vec2 transposed_size(const ArtTile& tile) {
  const double shape = 1.0 * std::max(tile.pixels.y, 1) / std::max(tile.pixels.x, 1);
  return {tile.size.x * shape, tile.size.y / shape};
}

// Caches the images and indexes that drawing a level needs. The costly ones are built on first use.
class LevelPictures {
 public:
  LevelPictures(LevelPtr level, Atlas& atlas);

  const Level& level() const { return *level_; }
  const LevelPtr& level_ptr() const { return level_; }

  // Returns whether the level's own art has a sprite for the thing.
  bool has_sprite(ThingId thing) const { return has_sprite_[thing]; }

  // Returns the sprites of an art layer that may be visible in `area`, in drawing order.
  std::vector<std::uint32_t> sprites_near(std::size_t art_layer, const Rect& area) const;

  // Returns how many cells a tile can reach beyond its own.
  double overhang() const { return overhang_; }

  // Returns an art tile that covers the unit square, resampled for drawing `width` pixels wide. The region is
  // empty if the tile's image is damaged.
  AtlasRegion tile(Atlas& atlas, std::uint32_t index, double width);

  // Returns a layer's whole map in flat colours, at about `cell_pixels` per cell.
  ImagePtr minimap(const Layer& layer, double cell_pixels);

 private:
  struct SpriteIndex {
    std::map<int, std::vector<std::uint32_t>> strips;  // sprite indices, by vertical strip of the level
    std::vector<std::uint32_t> wide;
  };

  SpriteIndex index_sprites(const ArtLayer& layer);
  const ImagePtr& image(std::uint32_t index);

  LevelPtr level_;
  std::uint64_t serial_;
  std::vector<bool> has_sprite_;
  std::vector<SpriteIndex> sprites_;
  double overhang_ = 0;
  std::vector<std::optional<ImagePtr>> images_;
  std::map<std::pair<const Layer*, int>, ImagePtr> minimaps_;
};

}  // namespace sidelong
