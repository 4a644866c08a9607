#pragma once

#include <map>

#include "client/canvas/atlas.hpp"
#include "shared/level/level.hpp"

namespace sidelong {

// Returns a tile's size in cells when it is flipped diagonally. The flip swaps its width and height in
// pixels, and cells need not be square.
inline Vec2 transposed_size(const ArtTile& tile) {
  const double shape = 1.0 * std::max(tile.pixels.y, 1) / std::max(tile.pixels.x, 1);
  return {tile.size.x * shape, tile.size.y / shape};
}

// Caches the images and indexes that drawing a level needs.
class LevelPictures {
 public:
  LevelPictures(LevelPtr level, Atlas& atlas);

  const Level& level() const { return *level_; }
  const LevelPtr& level_ptr() const { return level_; }

  // Returns whether the level's own art has a sprite for the thing, and it is not damaged.
  bool has_sprite(ThingId thing) const { return has_sprite_[thing]; }

  // Returns the cells of the ground whose own picture is damaged. The grid is empty if there are none.
  const Grid<bool>& bare_ground() const { return bare_ground_; }

  // Returns a layer's things in groups, each of one kind and within a few pixels on a map of about
  // `cell_pixels` per cell. Drawing one thing of each group costs no more than the map has pixels.
  const std::vector<std::vector<ThingId>>& crowds(const Layer& layer, double cell_pixels);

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
  bool is_damaged(std::uint32_t tile) const;
  void find_bare_ground();

  LevelPtr level_;
  std::uint64_t serial_;
  std::vector<bool> has_sprite_;
  std::vector<SpriteIndex> sprites_;
  double overhang_ = 0;
  std::vector<ImagePtr> images_;  // null where damaged
  Grid<bool> bare_ground_;
  std::map<std::pair<const Layer*, int>, std::vector<std::vector<ThingId>>> crowds_;
  std::map<std::pair<const Layer*, int>, ImagePtr> minimaps_;
};

}  // namespace sidelong
