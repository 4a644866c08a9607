// Finds what a picture of the whole map leaves out.
#include <fmt/core.h>

#include "client/view/depth.hpp"
#include "client/view/map_picture.hpp"
#include "client/view/render_context.hpp"

namespace sidelong {
namespace {

// Counts the parts of a layer that no place shows, and keeps where the first is met.
struct Omitted {
  int count = 0;
  Vec2 first;
};

Omitted omitted_from(const Level& level, std::size_t index, const Rect& picture) {
  const Layer& layer = level.layers[index];
  const Transform met = layer_to_world(layer, nullptr);
  const FramePlayer pinner = pinner_of(layer);
  const Transform pinned = layer.pin_at ? layer_to_world(layer, &pinner) : met;
  Omitted omitted;
  const auto check = [&](const Rect& part) {
    if (picture.overlaps(met.bounds_of(part)) || picture.overlaps(pinned.bounds_of(part))) return;
    if (omitted.count++ == 0) omitted.first = pinned(part.centre());
  };
  for (Cell cell; index > 0 && cell.y < layer.map.height; ++cell.y) {
    for (cell.x = 0; cell.x < layer.map.width; ++cell.x) {
      // A bridge's cells are things too.
      if (layer.map.at(cell) == Tile::solid || layer.map.at(cell) == Tile::platform)
        check(Rect::around(to_vec2(layer.origin + centre_of(cell)), {1, 1}));
    }
  }
  for (const Thing& thing : level.things) {
    if (thing.layer == index) check(rect_of(thing.box).grown(0.01));
  }
  return omitted;
}

// Returns whether a layer of scenery has pictures, and its parallax takes them all out of `picture`.
bool is_scenery_omitted(const Level& level, const ArtLayer& art, const Rect& picture) {
  if (art.depth_layer >= 0 || art.repeat_x || art.repeat_y) return false;
  const Rect seen = picture.moved(-drawn_position({}, art.scale, picture.centre()));
  bool has_pictures = !art.sprites.empty();
  for (const Sprite& sprite : art.sprites) {
    if (seen.overlaps(Transform{sprite.across, sprite.up, sprite.corner}.bounds_of({0, 0, 1, 1})))
      return false;
  }
  for (int i = 0; i < std::ssize(art.tiles.values); ++i) {
    const TileRef number = art.tiles.values[i] & tile_number_mask;
    if (number == 0) continue;
    has_pictures = true;
    const ArtTile& tile = level.art.tiles[number - 1];
    const Vec2 corner = art.origin + to_vec2(Cell{i % art.tiles.width, i / art.tiles.width}) + tile.offset;
    if (seen.overlaps(Rect::between(corner, corner + tile.size))) return false;
  }
  return has_pictures;
}

}  // namespace

std::vector<std::string> map_omissions(const Level& level, Vec2 cell_pixels) {
  const Rect picture{0, 0, 1.0 * level.width(), 1.0 * level.height()};
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    const auto [count, first] = omitted_from(level, i, picture);
    if (count == 0) continue;
    const Layer& layer = level.layers[i];
    lines.push_back(
        fmt::format("the picture leaves out {} of the cells and things of {}, which lie outside the level; "
                    "the first is at column {}, row {}{}",
                    count, i == 0 ? "the ground" : fmt::format("layer '{}'", layer.name), floor_of(first.x),
                    level.height() - 1 - floor_of(first.y),
                    layer.is_depth() && !layer.pin_at ? ", unless it is pinned" : ""));
  }
  const auto signs = std::ranges::count_if(
      level.signs, [&](const Sign& sign) { return !picture.contains(to_vec2(sign.centre)); });
  if (signs > 0)
    lines.push_back(
        fmt::format("the picture leaves out {} of the signs, which lie outside the level", signs));
  if (std::sqrt(cell_pixels.x * cell_pixels.y) < min_detailed_cell_pixels) {
    if (!level.art.layers.empty() || !level.signs.empty()) {
      lines.push_back(fmt::format(
          "the picture leaves out signs and the map's own art below {} pixels a cell; raise --cell",
          min_detailed_cell_pixels));
    }
    return lines;
  }
  const auto scenery = std::ranges::count_if(
      level.art.layers, [&](const ArtLayer& art) { return is_scenery_omitted(level, art, picture); });
  if (scenery > 0) {
    lines.push_back(
        fmt::format("the picture leaves out {} of the layers of scenery, which lie outside the level as seen "
                    "from its centre",
                    scenery));
  }
  return lines;
}

}  // namespace sidelong
