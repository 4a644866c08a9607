#include "client/view/level_pictures.hpp"

#include "client/assets/lantern_figures.hpp"
#include "client/canvas/image_file.hpp"
#include "client/view/depth.hpp"

namespace sidelong {
namespace {

constexpr double strip_width = 16;
constexpr int max_strips_a_sprite = 8;
constexpr double max_overhang = 64;
constexpr int max_packed_tile = 320;  // pixels each way; larger tiles are drawn from their own image
constexpr int max_minimap_side = 4096;
constexpr double crowd_pixels = 3;

// Resamples part of an image with a box filter. Pixel art stays crisp when enlarged by a whole number.
Image resampled(const Image& source, Cell corner, Cell pixels, Cell size) {
  Image made = Image::sized(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Cell low{x * pixels.x / size.x, y * pixels.y / size.y};
      const Cell span{std::max(1, (x + 1) * pixels.x / size.x - low.x),
                      std::max(1, (y + 1) * pixels.y / size.y - low.y)};
      const int count = span.x * span.y;
      std::array<int, 4> sum{};
      for (int i = 0; i < count; ++i) {
        const Colour pixel = source.at(corner.x + low.x + i % span.x, corner.y + low.y + i / span.x);
        sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b, sum[3] + pixel.a};
      }
      const auto mean = [&](int total) { return static_cast<std::uint8_t>((total + count / 2) / count); };
      made.at(x, y) = {mean(sum[0]), mean(sum[1]), mean(sum[2]), mean(sum[3])};
    }
  }
  return made;
}

// Returns the colour of a minimap pixel. `from_top` is how far down the cell the pixel's top lies.
Colour minimap_colour(const Layer& layer, const Theme& theme, Cell cell, double from_top) {
  const Tile tile = layer.map.at(cell);
  const bool is_upper = from_top < 0.34;
  if (tile == Tile::empty || (tile == Tile::platform && !is_upper)) return {0, 0, 0, 0};
  if (layer.link) return lantern_colour(layer.link->lantern);
  if (layer.is_depth()) return depth_colour(depth_of(layer));
  if (tile != Tile::solid) return theme.wood;
  if (layer.map.at(cell + Cell{0, 1}) == Tile::solid) return theme.rock;
  return is_upper ? theme.turf : theme.crust;
}

}  // namespace

LevelPictures::LevelPictures(LevelPtr level, Atlas& atlas)
    : level_(std::move(level)), serial_(atlas.new_serial()), has_sprite_(level_->things.size()) {
  for (const ArtImage& art : level_->art.images) {
    std::optional<Image> decoded = decode_image(art.file, {art.width, art.height}, art.transparent_rgb);
    images_.push_back(decoded ? std::make_shared<const Image>(std::move(*decoded)) : nullptr);
  }
  find_bare_ground();
  for (const ArtLayer& layer : level_->art.layers) sprites_.push_back(index_sprites(layer));
  for (const ArtTile& tile : level_->art.tiles) {
    const double reach =
        std::max({tile.size.x, tile.size.y, transposed_size(tile).x, transposed_size(tile).y}) - 1 +
        length(tile.offset);
    overhang_ = std::max(overhang_, std::min(reach, max_overhang));
  }
}

LevelPictures::SpriteIndex LevelPictures::index_sprites(const ArtLayer& layer) {
  SpriteIndex index;
  for (std::uint32_t i = 0; i < layer.sprites.size(); ++i) {
    const Sprite& sprite = layer.sprites[i];
    Rect reach = Transform{sprite.across, sprite.up, sprite.corner}.bounds_of({0, 0, 1, 1});
    if (sprite.thing != no_thing) {
      if (!is_damaged((sprite.tile & tile_number_mask) - 1)) has_sprite_[sprite.thing] = true;
      const Rect travel = rect_of(reach_of(level_->things[sprite.thing].motion, {}));
      reach = Rect::between(reach.low() + travel.low(), reach.high() + travel.high());
    }
    const int first = floor_of(reach.x / strip_width);
    const int last = floor_of(reach.right() / strip_width);
    if (layer.repeat_x || last - first >= max_strips_a_sprite) {
      index.wide.push_back(i);
      continue;
    }
    for (int strip = first; strip <= last; ++strip) index.strips[strip].push_back(i);
  }
  return index;
}

std::vector<std::uint32_t> LevelPictures::sprites_near(std::size_t art_layer, const Rect& area) const {
  const SpriteIndex& index = sprites_[art_layer];
  std::vector<std::uint32_t> found = index.wide;
  const auto end = index.strips.upper_bound(floor_of(area.right() / strip_width));
  for (auto strip = index.strips.lower_bound(floor_of(area.x / strip_width)); strip != end; ++strip) {
    found.insert(found.end(), strip->second.begin(), strip->second.end());
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

bool LevelPictures::is_damaged(std::uint32_t tile) const {
  const ArtTile& art = level_->art.tiles[tile];
  const ImagePtr& source = images_[art.image];
  const Cell end = art.corner + art.pixels;
  return !source || std::min(art.pixels.x, art.pixels.y) < 1 || end.x > source->width ||
         end.y > source->height;
}

void LevelPictures::find_bare_ground() {
  const Level& level = *level_;
  if (!level.ground().has_art) return;
  const Rect map{0, 0, 1.0 * level.width(), 1.0 * level.height()};
  // Many large damaged pictures would take long to mark one by one, so past this many cells all are marked.
  double budget = 4 * map.width * map.height;
  const auto mark = [&](const Rect& picture) {
    const Rect cells = picture.grown(-0.01).within(map);
    if (cells.empty() || budget < 0) return;
    if (bare_ground_.values.empty()) bare_ground_ = Grid<bool>::sized(level.width(), level.height());
    for (int y = floor_of(cells.y); y < cells.bottom(); ++y) {
      for (int x = floor_of(cells.x); x < cells.right(); ++x, --budget) bare_ground_.set({x, y}, true);
    }
  };
  for (const ArtLayer& layer : level.art.layers) {
    if (layer.depth_layer != 0) continue;
    for (int i = 0; i < std::ssize(layer.tiles.values); ++i) {
      const TileRef number = layer.tiles.values[i] & tile_number_mask;
      if (number == 0 || !is_damaged(number - 1)) continue;
      const ArtTile& art = level.art.tiles[number - 1];
      const Vec2 corner =
          layer.origin + to_vec2(Cell{i % layer.tiles.width, i / layer.tiles.width}) + art.offset;
      mark(Rect::between(corner, corner + art.size));
    }
    for (const Sprite& sprite : layer.sprites) {
      if (sprite.thing == no_thing && is_damaged((sprite.tile & tile_number_mask) - 1))
        mark(Transform{sprite.across, sprite.up, sprite.corner}.bounds_of({0, 0, 1, 1}));
    }
  }
  if (budget < 0) bare_ground_.values.assign(bare_ground_.values.size(), true);
}

const std::vector<std::vector<ThingId>>& LevelPictures::crowds(const Layer& layer, double cell_pixels) {
  const int octave = ceil_of(std::log2(crowd_pixels / cell_pixels));
  const auto [known, is_new] = crowds_.try_emplace({&layer, octave});
  if (!is_new) return known->second;
  std::map<std::tuple<int, int, ThingKind>, std::vector<ThingId>> groups;
  for (ThingId id = 0; id < level_->things.size(); ++id) {
    const Thing& thing = level_->things[id];
    if (&level_->layers[thing.layer] != &layer) continue;
    const Vec2 at = drawn_box(*level_, thing, 0, nullptr).centre() * std::exp2(-octave);
    groups[{floor_of(at.x), floor_of(at.y), thing.kind}].push_back(id);
  }
  for (auto& [place, group] : groups) known->second.push_back(std::move(group));
  return known->second;
}

AtlasRegion LevelPictures::tile(Atlas& atlas, std::uint32_t index, double width) {
  if (is_damaged(index)) return {};
  const ArtTile& art = level_->art.tiles[index];
  const ImagePtr& source = images_[art.image];
  const Cell end = art.corner + art.pixels;
  const int longest = std::max(art.pixels.x, art.pixels.y);
  if (longest <= max_packed_tile) {
    // Scale by a power of two, up for pixel art and down for fine art, so the tile neither blurs nor
    // shimmers.
    const int max_octave = floor_of(std::log2(1.0 * max_packed_tile / longest));
    const int octave = std::clamp(ceil_of(std::log2(width / art.pixels.x) - 0.01), -8, max_octave);
    const Atlas::Key key{&strip_width, serial_ << 32 | index, octave};
    if (const AtlasRegion* known = atlas.find(key)) return *known;
    const Cell size{ceil_of(std::ldexp(art.pixels.x, octave)), ceil_of(std::ldexp(art.pixels.y, octave))};
    if (!atlas.is_full())
      return atlas.add(key, resampled(*source, art.corner, art.pixels, size), {0, 0, 1, 1});
  }
  // Inset by half a pixel, so that neighbouring tiles in the image do not bleed through.
  const bool is_whole = art.pixels == Cell{source->width, source->height};
  return {source, Rect::between(to_vec2(art.corner), to_vec2(end)).grown(is_whole ? 0 : -0.5), {0, 0, 1, 1}};
}

ImagePtr LevelPictures::minimap(const Layer& layer, double cell_pixels) {
  const Grid<Tile>& map = layer.map;
  const int finest = floor_of(std::log2(1.0 * max_minimap_side / std::max(map.width, map.height)));
  const int octave = std::min({ceil_of(std::log2(cell_pixels)), finest, 3});
  ImagePtr& known = minimaps_[{&layer, octave}];
  if (known) return known;
  const Theme& theme = theme_named(level_->theme);
  Image made =
      Image::sized({ceil_of(std::ldexp(map.width, octave)), ceil_of(std::ldexp(map.height, octave))});
  for (int y = 0; y < made.height; ++y) {
    const double down = 1.0 * y * map.height / made.height;
    for (int x = 0; x < made.width; ++x) {
      const Cell cell{x * map.width / made.width, map.height - 1 - floor_of(down)};
      made.at(x, y) = minimap_colour(layer, theme, cell, down - std::floor(down));
    }
  }
  return known = std::make_shared<const Image>(std::move(made));
}

}  // namespace sidelong
