#include "shared/import/tiled_art.hpp"

#include <algorithm>

#include <stb_image.h>

#include "shared/base/text.hpp"
#include "shared/import/image_check.hpp"
#include "shared/import/tiled_geometry.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

bool is_on(const Layer& layer, const Plane& plane) {
  return length(to_vec2(layer.scale) - plane.scale) < 2.0 / Fixed::units_per_cell &&
         plane.is_tied_like(layer);
}

// Counts the cells of a layer that are covered by art.
class Coverage {
 public:
  explicit Coverage(const Layer& layer) : layer_(layer), bare_(layer.map) {}

  void cover(const Area& area) {
    const auto cell_from = [&](Vec2 point) {
      const Vec2 at = point - to_vec2(layer_.origin);
      return Cell{static_cast<int>(std::clamp<double>(std::round(at.x), 0, bare_.width)),
                  static_cast<int>(std::clamp<double>(std::round(at.y), 0, bare_.height))};
    };
    const Cell low = cell_from(area.low);
    const Cell high = cell_from(area.high);
    for (int y = low.y; y < high.y && high.x > low.x && effort_ < max_effort; ++y) {
      std::fill_n(&bare_.values[bare_.index_of({low.x, y})], high.x - low.x, Tile::empty);
      effort_ += high.x - low.x;
    }
  }

  void cover(const Art& art, const ArtLayer& drawn) {
    for (const Sprite& sprite : drawn.sprites) {
      cover(area_around(Quad{sprite.corner, sprite.across, sprite.up}.outline()));
    }
    for (int y = 0; y < drawn.tiles.height; ++y) {
      for (int x = 0; x < drawn.tiles.width; ++x) {
        const TileRef number = drawn.tiles.at({x, y}) & tile_number_mask;
        if (number == 0) continue;
        const ArtTile& tile = art.tiles[number - 1];
        const Vec2 corner = drawn.origin + as_vec2({x, y}) + tile.offset;
        cover({corner, corner + tile.size});
      }
    }
  }

  bool is_mostly_covered() const { return 2 * filled(bare_) < filled(layer_.map); }

 private:
  // Counting stops after this many cells: art that covers the largest level many times over has told us
  // enough.
  static constexpr std::size_t max_effort = 8 * limits::level_cells;

  static std::ptrdiff_t filled(const Grid<Tile>& map) {
    return std::ssize(map.values) - std::ranges::count(map.values, Tile::empty);
  }

  const Layer& layer_;
  Grid<Tile> bare_;
  std::size_t effort_ = 0;
};

}  // namespace

std::optional<std::uint32_t> ArtBuilder::read_image(const Image& image) {
  const std::string name = clean_text(image.path.string(), 400);
  ArtImage read{.transparent_rgb = image.transparent_rgb};
  const std::filesystem::path path = files_.locate(image.path);
  if (std::error_code failure; !std::filesystem::is_regular_file(path, failure)) {
    warnings_.add(fmt::format("the image {} is missing, so it is not drawn", name));
    return std::nullopt;
  }
  read.file = files_.read(path);
  const int length = static_cast<int>(read.file.size());
  if (!stbi_info_from_memory(read.file.data(), length, &read.width, &read.height, nullptr) ||
      std::min(read.width, read.height) < 1) {
    warnings_.add(fmt::format("the image {} is no PNG, JPEG, BMP or GIF, so it is not drawn", name));
    return std::nullopt;
  }
  pixels_ += static_cast<std::size_t>(read.width) * read.height;
  if (std::max(read.width, read.height) > limits::image_side || pixels_ > limits::image_pixels) {
    throw Error("the image {} ({} x {}) is over the limit of {} pixels each way and {} in all images", name,
                read.width, read.height, limits::image_side, limits::image_pixels);
  }
  if (is_damaged_image(read.file)) {
    warnings_.add(fmt::format(
        "the image {} is damaged or cut short, so the theme draws its ground; save it again", name));
    // Under rules 1 the image is a part of the level's hash, so it stays, and the view passes over it.
    if (map_.rules >= 2) return std::nullopt;
  }
  art_.images.push_back(std::move(read));
  return art_.images.size() - 1;
}

std::optional<std::uint32_t> ArtBuilder::image_for(const Image& image) {
  if (image.path.empty()) return std::nullopt;
  const auto [entry, is_new] = images_.try_emplace({image.path, image.transparent_rgb});
  if (is_new) entry->second = read_image(image);
  return entry->second;
}

TileRef ArtBuilder::cut_out(const FoundTile& tile) {
  const Tileset& tileset = *tile.tileset;
  if (tile.is_removed()) return 0;
  const bool is_sheet = !tileset.image.path.empty();
  const auto image =
      tileset.is_themed ? std::nullopt : image_for(is_sheet ? tileset.image : tile.details->image);
  if (!image) return 0;
  const Cell image_size{art_.images[*image].width, art_.images[*image].height};
  Cell pixels = tileset.tile_size;
  Vec2 corner;
  if (is_sheet) {
    const Cell pitch = pixels + Cell{tileset.spacing, tileset.spacing};
    const std::uint32_t columns = std::max((image_size.x - tileset.margin + tileset.spacing) / pitch.x, 1);
    const Cell place{static_cast<int>(tile.id % columns), static_cast<int>(tile.id / columns)};
    corner = as_vec2({tileset.margin, tileset.margin}) + times(as_vec2(place), as_vec2(pitch));
  } else {
    const bool is_whole_image = tile.details->size == tile.details->image.size;
    pixels = is_whole_image ? image_size : tile.details->size;
    corner = as_vec2(tile.details->corner);
  }
  if (std::min(corner.x, corner.y) < 0 || std::min(pixels.x, pixels.y) < 1 ||
      corner.x + pixels.x > image_size.x || corner.y + pixels.y > image_size.y) {
    warnings_.add(fmt::format("tiles of tileset {} lie outside its image, so they are not drawn",
                              in_quotes(tileset.name)));
    return 0;
  }
  art_.tiles.push_back({.image = *image,
                        .corner = {static_cast<int>(corner.x), static_cast<int>(corner.y)},
                        .pixels = pixels,
                        .size = tileset.fills_cell ? Vec2{1, 1} : over(as_vec2(pixels), map_.tile_size),
                        .offset = over({tileset.offset.x, -tileset.offset.y}, map_.tile_size)});
  if (map_.rules >= 2 && tileset.fills_cell) {
    const Quad quad = quad_of(map_, tile, 0, {0, -1}, map_.rules);
    art_.tiles.back().size = over({quad.across.x, -quad.up.y}, map_.tile_size);
    art_.tiles.back().offset = over({quad.corner.x, -quad.corner.y}, map_.tile_size);
  }
  return art_.tiles.size();
}

TileRef ArtBuilder::still_tile(Gid number) {
  const auto [entry, is_new] = tiles_.try_emplace(number);
  if (is_new) entry->second = cut_out(find_tile(map_, number));
  return entry->second;
}

TileRef ArtBuilder::tile_for(Gid gid) {
  const TileRef number = still_tile(gid & tile_number_mask);
  if (number == 0) return 0;
  const FoundTile tile = find_tile(map_, gid);
  if (tile.details && art_.tiles[number - 1].animation.empty()) {
    for (const ArtTile::Frame& frame : tile.details->animation) {
      const TileRef shown = still_tile(tile.tileset->first_gid + frame.tile);
      art_.tiles[number - 1].animation.push_back({(shown != 0 ? shown : number) - 1, frame.milliseconds});
    }
  }
  return number | (gid & (flip_horizontal | flip_vertical | flip_diagonal));
}

TileRef ArtBuilder::whole_image(const Image& image) {
  const std::optional<std::uint32_t> index = image_for(image);
  if (!index) return 0;
  const Cell pixels{art_.images[*index].width, art_.images[*index].height};
  art_.tiles.push_back({.image = *index, .pixels = pixels, .size = over(as_vec2(pixels), map_.tile_size)});
  return art_.tiles.size();
}

void link_art(Level& level, const std::vector<Plane>& art_planes, const std::vector<Plane>& themed_planes) {
  if (level.art.layers.empty()) return;
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    Layer& layer = level.layers[i];
    Coverage coverage(layer);
    for (std::size_t j = 0; j < art_planes.size(); ++j) {
      ArtLayer& drawn = level.art.layers[j];
      if (((drawn.repeat_x || drawn.repeat_y) && !layer.link) || !is_on(layer, art_planes[j])) continue;
      if (drawn.depth_layer < 0) drawn.depth_layer = static_cast<int>(i);
      coverage.cover(level.art, drawn);
    }
    layer.has_art =
        coverage.is_mostly_covered() &&
        std::ranges::none_of(themed_planes, [&](const Plane& plane) { return is_on(layer, plane); });
  }
}

}  // namespace sidelong::tiled
