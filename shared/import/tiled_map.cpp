#include "shared/import/tiled_map.hpp"

#include <algorithm>

#include "shared/base/error.hpp"
#include "shared/import/words.hpp"

namespace sidelong::tiled {

Vec2 FoundTile::pixels() const {
  const bool has_own = details && details->size.x > 0 && details->size.y > 0;
  return as_vec2(has_own ? details->size : tileset->tile_size);
}

bool FoundTile::is_removed() const { return tileset->image.path.empty() ? !details : id >= tileset->count; }

FoundTile find_tile(const Map& map, Gid gid) {
  const Gid number = gid & tile_number_mask;
  const auto after = std::ranges::upper_bound(map.tilesets, number, {}, &Tileset::first_gid);
  if (after == map.tilesets.begin()) throw Error("unknown tile id {}: no tileset has it", number);
  const Tileset& tileset = *(after - 1);
  const std::uint32_t id = number - tileset.first_gid;
  const auto details = tileset.tiles.find(id);
  const bool has_details = details != tileset.tiles.end();
  // Tiled opens any id, and shows a cross for it. An id near the tileset's own is from a tile that was
  // deleted or cropped away, or from before the tiles were made larger; one far past them is damage.
  if (id >= std::max<std::uint64_t>(4 * std::uint64_t{tileset.count}, 16)) {
    throw Error("unknown tile id {}: tileset {} has no tile {}", number, in_quotes(tileset.name), id);
  }
  return {&tileset, id, has_details ? &details->second : nullptr};
}

std::string_view property(const Properties& properties, std::string_view name) {
  const auto found = properties.find(name);
  return found == properties.end() ? std::string_view() : found->second.text;
}

std::optional<double> number_property(const Properties& properties, std::string_view name, double min,
                                      double max) {
  const std::string_view text = property(properties, name);
  if (text.empty()) return std::nullopt;
  WordReader words(text, "");
  const std::optional<double> number = number_in(words.take());
  if (number && words.done() && *number >= min && *number <= max) return number;
  throw Error("its {} is {}; expected a number from {} to {}, with a point before any decimals", name,
              in_quotes(text), min, max);
}

bool is_set(const Properties& properties, std::string_view name) {
  const auto found = properties.find(name);
  if (found == properties.end()) return false;
  return found->second.is_object ? found->second.text != "0" : !clean_input(found->second.text).empty();
}

std::string needs_rules_2(std::string_view what) {
  return fmt::format("{} counts only under rules 2; give the map the property rules = 2", what);
}

std::string label_of(const MapLayer& layer) { return "layer " + in_quotes(layer.name); }

std::string label_of(const Object& object) {
  return fmt::format("object {}{}", object.id, object.name.empty() ? "" : " " + in_quotes(object.name));
}

}  // namespace sidelong::tiled
