#include "shared/protocol/level_bundle.hpp"

#include <sodium.h>

#include "shared/base/format_version.hpp"
#include "shared/level/limits.hpp"
#include "shared/protocol/archive.hpp"
#include "shared/protocol/compression.hpp"

namespace sidelong {
namespace {

// A cell of art takes four bytes before compression.
constexpr std::size_t max_unpacked_bytes = 3 * limits::level_bytes;
constexpr std::size_t max_art_pieces = 1 << 20;
constexpr std::size_t max_modes = 8;

Digest digest_of(ByteSpan content) {
  Digest hash{};
  crypto_generichash(hash.data(), hash.size(), content.data(), content.size(), nullptr, 0);
  return hash;
}

}  // namespace

// Ranges and indices are checked afterwards, by prepare_level.
template <typename T>
void serialize(BoundedArchive auto& archive, Grid<T>& grid) {
  archive(grid.width, grid.height, block_of(grid.values, limits::level_cells));
}

void serialize(BoundedArchive auto& archive, Motion::Stop& stop) { archive(stop.tick, stop.offset); }

void serialize(BoundedArchive auto& archive, Thing& thing) {
  archive(thing.kind, thing.layer, thing.box, list_of(thing.motion.stops, 2 * limits::path_points));
  if (is_known(thing.kind) && thing.has_circuit()) archive(thing.circuit);
}

void serialize(BoundedArchive auto& archive, Layer& layer) {
  archive(Line{layer.name, limits::title_characters}, layer.scale, layer.origin, layer.map, layer.has_art);
}

void serialize(BoundedArchive auto& archive, LanternLink& link) {
  archive(link.lantern, link.follow, link.things_before);
}

void serialize(BoundedArchive auto& archive, Sign& sign) {
  archive(sign.centre, Line{sign.text, limits::sign_characters});
}

void serialize(BoundedArchive auto& archive, ArtImage& image) {
  archive(block_of(image.file, limits::level_bytes), image.width, image.height, image.transparent_rgb);
}

void serialize(BoundedArchive auto& archive, ArtTile::Frame& frame) {
  archive(frame.tile, frame.milliseconds);
}

void serialize(BoundedArchive auto& archive, ArtTile& tile) {
  archive(tile.image, tile.corner, tile.pixels, tile.size, tile.offset,
          list_of(tile.animation, max_art_pieces));
}

void serialize(BoundedArchive auto& archive, Sprite& sprite) {
  archive(sprite.tile, sprite.corner, sprite.across, sprite.up, sprite.thing);
}

void serialize(BoundedArchive auto& archive, ArtLayer& layer) {
  archive(layer.scale, layer.depth_layer, layer.in_front, layer.tint, layer.origin, layer.tiles,
          list_of(layer.sprites, max_art_pieces), layer.repeat_x, layer.repeat_y);
}

void serialize(BoundedArchive auto& archive, Level& level) {
  // The rules version also names the layout, so a level keeps its bytes and its hash in every release.
  archive(up_to(level.rules, UINT8_MAX));
  refuse_if_newer("its level", level.rules, newest_rules);
  archive(Line{level.title, limits::title_characters}, Line{level.theme, limits::title_characters},
          list_of(level.modes, max_modes), list_of(level.layers, limits::layers),
          list_of(level.things, limits::things), list_of(level.signs, limits::things));
  archive(list_of(level.art.images, max_art_pieces), list_of(level.art.tiles, max_art_pieces),
          list_of(level.art.layers, limits::art_layers), level.art.background_rgb);
  if (level.rules < 2) return;
  for (Layer& layer : level.layers) archive(layer.link, layer.pin_at);
  for (Sign& sign : level.signs) archive(sign.after_failures);
  for (ArtLayer& layer : level.art.layers) {
    for (Sprite& sprite : layer.sprites) archive(sprite.opacity);
  }
  const std::size_t names = archive.count(level.lantern_names.size(), limits::lanterns, sizeof(std::string));
  if (names != level.lantern_names.size()) level.lantern_names.resize(names);
  for (std::string& name : level.lantern_names) archive(Line{name, limits::title_characters});
}

LevelBundle pack_level(const Level& level) {
  const Bytes content = pack(level);
  LevelBundle bundle{compress(content), digest_of(content), level.rules};
  if (content.size() > max_unpacked_bytes || bundle.packed.size() > limits::level_bytes) {
    throw Error("with its art the level is over the limit of {} MiB", limits::level_bytes >> 20);
  }
  return bundle;
}

Level unpack_level(ByteSpan packed, const Digest& expected) {
  const Bytes content = decompress(packed, max_unpacked_bytes);
  if (digest_of(content) != expected) throw Malformed("it is not the level that was named");
  Level level;
  Unpacker unpacker(content, max_unpacked_bytes + limits::level_bytes);
  unpacker(level);
  prepare_level(level);
  return level;
}

}  // namespace sidelong
