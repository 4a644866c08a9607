#include "levels/tool/tmx_writer.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "levels/tool/editor_tileset.hpp"
#include "shared/level/patrol.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

using pugi::xml_node;

constexpr int chunk_side = 16;

void put(xml_node node, const char* name, const auto& value) {
  node.append_attribute(name) = fmt::format("{}", value).c_str();
}

xml_node put_property(xml_node owner, const char* name, const auto& value) {
  xml_node list = owner.child("properties") ? owner.child("properties") : owner.append_child("properties");
  const xml_node property = list.append_child("property");
  put(property, "name", name);
  put(property, "value", value);
  return property;
}

constexpr const EditorTile* editor_tile_for(ThingKind kind) {
  return std::ranges::find(editor_tiles, traits_of(kind).name, &EditorTile::class_name);
}
static_assert(std::ranges::count(all_thing_kinds, editor_tiles.end(), editor_tile_for) == 4,  // TODO(base): 0

              "every kind of thing needs an editor tile");

// Returns one chunk's tiles as CSV. The tileset's first tiles match the values of Tile, in order.
std::string chunk_text(const Grid<Tile>& map, Cell top_left) {
  std::string text;
  for (int i = 0; i < chunk_side * chunk_side; ++i) {
    if (i % chunk_side == 0) text += '\n';
    text +=
        std::to_string(static_cast<int>(map.at(top_left + Cell{i % chunk_side, -(i / chunk_side)}))) + ',';
  }
  text.back() = '\n';
  return text;
}

class TmxWriter {
 public:
  explicit TmxWriter(const Level& level) : level_(level), map_(document_.append_child("map")) {
    walkers_ = {.layers = level.layers, .things = level.things};
    for (Thing& thing : walkers_.things) thing.motion = {};
    plan_patrols(walkers_);
  }

  std::string write() {
    write_header();
    // Tiled lists layers from back to front.
    std::vector<std::pair<Fixed, std::size_t>> order;
    order.reserve(level_.layers.size());
    for (std::size_t i = 0; i < level_.layers.size(); ++i) order.emplace_back(level_.layers[i].scale.x, i);
    std::ranges::sort(order);
    for (const auto& [scale, index] : order) write_layer(index);
    put(map_, "nextlayerid", next_layer_);
    put(map_, "nextobjectid", next_object_);
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document_.save(text, " ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
  }

 private:
  void write_header() {
    put(map_, "version", "1.8");
    put(map_, "orientation", "orthogonal");
    put(map_, "renderorder", "right-down");
    put(map_, "width", level_.width());
    put(map_, "height", level_.height());
    put(map_, "tilewidth", editor_tile_pixels);
    put(map_, "tileheight", editor_tile_pixels);
    put(map_, "infinite", 1);
    put(map_, "backgroundcolor", "#1c1730");
    std::vector<std::string_view> modes(level_.modes.size());
    std::ranges::transform(level_.modes, modes.begin(), [](ModeId mode) { return mode_of(mode).name; });
    put_property(map_, "modes", fmt::to_string(fmt::join(modes, ", ")));
    if (level_.rules > 1) put(put_property(map_, "rules", level_.rules), "type", "int");
    put_property(map_, "theme", level_.theme.empty() ? "dusk" : level_.theme);
    put_property(map_, "title", level_.title);
    const xml_node tileset = map_.append_child("tileset");
    put(tileset, "firstgid", 1);
    put(tileset, "source", editor_tileset_file);
  }

  // Converts a point on a layer to Tiled's tile coordinates. The parallax origin is at the map's top left, so
  // a layer's own top is at its scale times the level's height.
  Vec2 in_tiles(const Layer& layer, FixedVec point) const {
    return {point.x.to_double(), layer.scale.y.to_double() * level_.height() - point.y.to_double()};
  }

  xml_node add_layer(const char* kind, const std::string& name, const Layer& layer) {
    const xml_node node = map_.append_child(kind);
    put(node, "id", next_layer_++);
    put(node, "name", name);
    if (layer.is_depth()) {
      put(node, "tintcolor", layer.scale.x < one_cell ? "#9fb8ff" : "#ffc890");
      put(node, "parallaxx", layer.scale.x.to_double());
      put(node, "parallaxy", layer.scale.y.to_double());
    }
    return node;
  }

  void write_tiles(xml_node node, const Layer& layer) const {
    const Vec2 corner = in_tiles(layer, layer.origin);
    const Cell base{static_cast<int>(std::floor(corner.x)), static_cast<int>(std::floor(corner.y))};
    put(node, "width", level_.width());
    put(node, "height", level_.height());
    if (layer.map.width > 0 && corner != Vec2{1.0 * base.x, 1.0 * base.y}) {
      put(node, "offsetx", (corner.x - base.x) * editor_tile_pixels);
      put(node, "offsety", (corner.y - base.y) * editor_tile_pixels);
    }
    xml_node data = node.append_child("data");
    put(data, "encoding", "csv");
    for (int y = (base.y - layer.map.height) & -chunk_side; y < base.y; y += chunk_side) {
      for (int x = base.x & -chunk_side; x < base.x + layer.map.width; x += chunk_side) {
        const std::string text = chunk_text(layer.map, {x - base.x, base.y - 1 - y});
        if (text.find_first_of("123") == std::string::npos) continue;
        const xml_node chunk = data.append_child("chunk");
        put(chunk, "x", x);
        put(chunk, "y", y);
        put(chunk, "width", chunk_side);
        put(chunk, "height", chunk_side);
        chunk.text() = text.c_str();
      }
    }
  }

  xml_node add_object(xml_node group, Vec2 pixels, Vec2 size) {
    const xml_node object = group.append_child("object");
    put(object, "id", next_object_++);
    put(object, "x", pixels.x);
    put(object, "y", pixels.y);
    if (size == Vec2{}) return object;
    put(object, "width", size.x);
    put(object, "height", size.y);
    return object;
  }

  void write_mover(xml_node group, const Layer& layer, const Thing& thing) {
    xml_node object = add_object(group, in_tiles(layer, thing.box.centre()) * editor_tile_pixels, {});
    put(object, "type", traits_of(thing.kind == ThingKind::saw ? ThingKind::hazard : thing.kind).name);
    std::string points;
    double cells = 0;
    Vec2 last;
    for (const Motion::Stop& stop : thing.motion.stops) {
      const Vec2 offset = to_vec2(stop.offset);
      points += fmt::format("{},{} ", offset.x * editor_tile_pixels, 0 - offset.y * editor_tile_pixels);
      cells += length(offset - std::exchange(last, offset));
    }
    points.pop_back();
    // A Motion rounds each leg down to whole ticks, so aim at the middle of that rounding.
    const double ticks =
        thing.motion.stops.back().tick + 0.5 * static_cast<double>(thing.motion.stops.size() - 1);
    put(put_property(object, "size", thing.box.size().x.to_double()), "type", "float");
    put(put_property(object, "speed", fmt::format("{:.5g}", cells * ticks_per_second / ticks)), "type",
        "float");
    put(object.append_child("polyline"), "points", points);
  }

  // Writes a thing as a tile object if it has the tile's size, and otherwise as a rectangle.
  void write_thing(xml_node group, const Layer& layer, const Thing& thing) {
    const EditorTile& tile = *editor_tile_for(thing.kind);
    const Vec2 top_left = in_tiles(layer, {thing.box.low.x, thing.box.high.y}) * editor_tile_pixels;
    const Vec2 size = to_vec2(thing.box.size()) * editor_tile_pixels;
    if (size != Vec2{1.0 * tile.size.x, 1.0 * tile.size.y}) {
      return put(add_object(group, top_left, size), "type", tile.class_name);
    }
    const double side = editor_tile_pixels;
    const xml_node object =
        add_object(group, top_left + Vec2{-1.0 * tile.corner.x, side - tile.corner.y}, {side, side});
    put(object, "gid", &tile - editor_tiles.data() + 1);
  }

  void write_sign(xml_node group, const Sign& sign) {
    const Vec2 size{8 * editor_tile_pixels, 2 * editor_tile_pixels};
    const Vec2 centre = in_tiles(level_.ground(), sign.centre) * editor_tile_pixels;
    const xml_node text = add_object(group, centre - size / 2, size).append_child("text");
    put(text, "wrap", 1);
    put(text, "color", "#ffffff");
    put(text, "halign", "center");
    put(text, "valign", "center");
    text.text() = sign.text.c_str();
  }

  void write_layer(std::size_t index) {
    const Layer& layer = level_.layers[index];
    write_tiles(add_layer("layer", index == 0 ? "solid" : layer.name, layer), layer);
    const xml_node group = add_layer("objectgroup", index == 0 ? "objects" : layer.name + " objects", layer);
    for (std::size_t id = 0; id < level_.things.size(); ++id) {
      const Thing& thing = level_.things[id];
      if (thing.layer != index || thing.kind == ThingKind::bridge) continue;
      const bool has_path = !thing.motion.stops.empty() && thing.motion != walkers_.things[id].motion;
      has_path ? write_mover(group, layer, thing) : write_thing(group, layer, thing);
    }
    if (index != 0) return;
    for (const Sign& sign : level_.signs) write_sign(group, sign);
  }

  const Level& level_;
  Level walkers_;  // a copy of the level with only the patrols that loading plans by itself
  pugi::xml_document document_;
  xml_node map_;
  int next_layer_ = 1;
  int next_object_ = 1;
};

}  // namespace

std::string level_as_tmx(const Level& level) { return TmxWriter(level).write(); }

}  // namespace sidelong
