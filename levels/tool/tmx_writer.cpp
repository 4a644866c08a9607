#include "levels/tool/tmx_writer.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "levels/tool/editor_project.hpp"
#include "levels/tool/editor_tileset.hpp"
#include "shared/level/parallax.hpp"
#include "shared/level/patrol.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

using pugi::xml_node;

constexpr int chunk_side = 16;

void put(xml_node node, const char* name, const auto& value) {
  node.append_attribute(name) = fmt::format("{}", value).c_str();
}

void put_property(xml_node owner, const char* name, const auto& value, const char* type = nullptr,
                  const char* custom_type = nullptr) {
  xml_node list = owner.child("properties") ? owner.child("properties") : owner.append_child("properties");
  const xml_node property = list.append_child("property");
  put(property, "name", name);
  if (type) put(property, "type", type);
  if (custom_type) put(property, "propertytype", custom_type);
  put(property, "value", value);
}

constexpr const EditorTile* editor_tile_for(ThingKind kind) {
  return std::ranges::find(editor_tiles, traits_of(kind).name, &EditorTile::class_name);
}
static_assert(std::ranges::count(all_thing_kinds, editor_tiles.end(), editor_tile_for) == 0,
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

// The path and speed from which loading makes a Motion.
struct Route {
  std::vector<FixedVec> points;
  bool is_loop = false;
  double speed = 0;
};

Route route_of(const Motion& motion) {
  Route route;
  // A Motion rounds each leg down to whole ticks, so no leg allows more than this speed.
  double top_speed = 120;
  for (std::size_t i = 0; i < motion.stops.size(); ++i) {
    route.points.push_back(motion.stops[i].offset);
    const Tick ticks = i == 0 ? 0 : motion.stops[i].tick - motion.stops[i - 1].tick;
    if (ticks < 2) continue;
    top_speed = std::min(
        top_speed, length(route.points[i] - route.points[i - 1]).to_double() * ticks_per_second / ticks);
  }
  for (const double steps : {1, 2, 10, 100, 1000, 100'000}) {
    route.speed = std::floor(top_speed * steps) / steps;
    if (travel_along(route.points, Fixed::nearest(route.speed)) == motion) break;
  }
  route.is_loop = route.points.size() % 2 == 0 ||
                  !std::equal(route.points.begin(), route.points.end(), route.points.rbegin());
  route.points.resize(route.is_loop ? route.points.size() - 1 : route.points.size() / 2 + 1);
  return route;
}

void put_shape(xml_node object, const Route& route) {
  std::vector<std::string> points;
  points.reserve(route.points.size());
  for (const FixedVec point : route.points) {
    const Vec2 pixels = to_vec2(point) * editor_tile_pixels;
    points.push_back(fmt::format("{},{}", pixels.x, 0 - pixels.y));
  }
  put(object.append_child(route.is_loop ? "polygon" : "polyline"), "points",
      fmt::to_string(fmt::join(points, " ")));
}

std::string switch_name(const Thing& thing) { return fmt::format("switch {}", thing.circuit + 1); }

class TmxWriter {
 public:
  TmxWriter(const Level& level, std::size_t tile_count)
      : level_(level), tile_count_(tile_count), map_(document_.append_child("map")) {
    walkers_ = {.layers = level.layers, .things = level.things};
    for (Thing& thing : walkers_.things) thing.motion = {};
    plan_patrols(walkers_);
  }

  std::string write() {
    write_header();
    name_pins();
    // Tiled lists layers from back to front.
    // A lantern's layer keeps its side of the first moving platform, since the first in the file carries.
    const ThingId first_mover = level_.movers.empty() ? 0 : level_.movers.front().thing;
    std::vector<std::tuple<Fixed, bool, std::size_t>> order;
    order.reserve(level_.layers.size());
    for (std::size_t i = 0; i < level_.layers.size(); ++i) {
      const Layer& layer = level_.layers[i];
      order.emplace_back(layer.scale.x,
                         !layer.link || level_.movers.empty() || layer.link->things_before > first_mover, i);
    }
    std::ranges::sort(order);
    for (const auto& [scale, is_later, index] : order) write_layer(index);
    put(map_, "nextlayerid", next_layer_);
    put(map_, "nextobjectid", next_object_);
    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document_.save(text, " ", pugi::format_indent | pugi::format_no_declaration);
    return text.str();
  }

 private:
  struct Pin {
    std::string name;
    std::optional<FixedVec> pin_at;
  };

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
    // Tiled would sort a list of ticked modes, and so change the default.
    const bool is_in_order = std::ranges::is_sorted(
        level_.modes, {}, [](ModeId mode) { return std::ranges::find(editor_modes, mode); });
    put_property(map_, "modes", fmt::to_string(fmt::join(modes, ",")), nullptr,
                 is_in_order ? "modes" : nullptr);
    if (level_.rules > 1) put_property(map_, "rules", level_.rules, "int");
    put_property(map_, "theme", level_.theme.empty() ? "dusk" : level_.theme, nullptr, "theme");
    put_property(map_, "title", level_.title);
    const xml_node tileset = map_.append_child("tileset");
    put(tileset, "firstgid", 1);
    put(tileset, "source", editor_tileset_file);
  }

  // Converts a point on a layer to Tiled's tile coordinates. The parallax origin is at the map's top left, so
  // a layer's own top is at its scale times the level's height. A layer with a pin is painted where it stands
  // when pinned.
  Vec2 in_tiles(const Layer& layer, FixedVec point) const {
    if (layer.pin_at) {
      const Vec2 painted = drawn_position(to_vec2(point), to_vec2(layer.scale), to_vec2(*layer.pin_at));
      return {painted.x, level_.height() - painted.y};
    }
    return {point.x.to_double(), layer.scale.y.to_double() * level_.height() - point.y.to_double()};
  }

  std::string lantern_name(std::size_t lantern) const {
    const std::string& name = level_.lantern_names[lantern];
    return name.empty() ? fmt::format("lantern {}", lantern + 1) : name;
  }

  // Lists the distinct pins. Their markers take the first object ids.
  void name_pins() {
    for (const Layer& layer : level_.layers) {
      if (layer.pin_at && std::ranges::count(pins_, layer.pin_at, &Pin::pin_at) == 0)
        pins_.push_back({.name = layer.name + " pin", .pin_at = layer.pin_at});
    }
    next_object_ += static_cast<int>(pins_.size());
  }

  void write_pins(xml_node group) const {
    for (std::size_t i = 0; i < pins_.size(); ++i) {
      xml_node object = group.append_child("object");
      const Vec2 pixels = in_tiles(level_.ground(), *pins_[i].pin_at) * editor_tile_pixels;
      put(object, "id", i + 1);
      put(object, "name", pins_[i].name);
      put(object, "x", pixels.x);
      put(object, "y", pixels.y);
      object.append_child("point");
    }
  }

  xml_node add_layer(const char* kind, const std::string& name, const Layer& layer) {
    const xml_node node = map_.append_child(kind);
    put(node, "id", next_layer_++);
    put(node, "name", name);
    if (layer.is_depth()) put(node, "tintcolor", layer.scale.x < one_cell ? "#9fb8ff" : "#ffc890");
    if (layer.link) {
      put(node, "tintcolor", "#ffe27a");
      put_property(node, "follow_x", layer.link->follow.x.to_double(), "float");
      put_property(node, "follow_y", layer.link->follow.y.to_double(), "float");
      put_property(node, "lantern", lantern_name(layer.link->lantern));
    } else if (layer.pin_at) {
      put_property(node, "depth_x", layer.scale.x.to_double(), "float");
      put_property(node, "depth_y", layer.scale.y.to_double(), "float");
      put_property(node, "pin_at", std::ranges::find(pins_, layer.pin_at, &Pin::pin_at) - pins_.begin() + 1,
                   "object");
    } else if (layer.is_depth()) {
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

  // Writes a saw or an enemy as its own path.
  void write_on_line(xml_node group, const Layer& layer, const Thing& thing) {
    const xml_node object = add_object(group, in_tiles(layer, thing.box.centre()) * editor_tile_pixels, {});
    put(object, "type", traits_of(thing.kind == ThingKind::saw ? ThingKind::hazard : thing.kind).name);
    const Route route = route_of(thing.motion);
    put_property(object, "size", thing.box.size().x.to_double(), "float");
    put_property(object, "speed", route.speed, "float");
    put_shape(object, route);
  }

  // Writes a thing as a tile object if it has the tile's size, and otherwise as a rectangle.
  xml_node write_thing(xml_node group, const Layer& layer, const Thing& thing) {
    const EditorTile& tile = *editor_tile_for(thing.kind);
    const std::size_t gid = &tile - editor_tiles.data() + 1;
    const Vec2 top_left = in_tiles(layer, {thing.box.low.x, thing.box.high.y}) * editor_tile_pixels;
    const Vec2 size = to_vec2(thing.box.size()) * editor_tile_pixels;
    if (size != Vec2{1.0 * tile.size.x, 1.0 * tile.size.y} || gid > tile_count_) {
      const xml_node object = add_object(group, top_left, size);
      put(object, "type", tile.class_name);
      return object;
    }
    const double side = editor_tile_pixels;
    const xml_node object =
        add_object(group, top_left + Vec2{-1.0 * tile.corner.x, side - tile.corner.y}, {side, side});
    put(object, "gid", gid);
    return object;
  }

  // Writes a moving platform, a door, a switch or a lantern.
  void write_wired(xml_node group, ThingId id) {
    const Thing& thing = level_.things[id];
    const xml_node object = write_thing(group, level_.ground(), thing);
    if (thing.traits().is_switch) put(object, "name", switch_name(thing));
    if (thing.kind == ThingKind::lantern)
      put(object, "name", lantern_name(std::ranges::find(level_.lanterns, id) - level_.lanterns.begin()));
    if (!thing.traits().is_mover) return;
    const Route route = thing.motion.stops.empty() ? Route{{{}, {one_cell, {}}}} : route_of(thing.motion);
    put_property(object, "path", next_object_, "object");
    put_property(object, "speed", route.speed, "float");
    if (thing.kind == ThingKind::door) put_property(object, "switch", switch_name(thing));
    put_shape(add_object(group, in_tiles(level_.ground(), thing.box.centre()) * editor_tile_pixels, {}),
              route);
  }

  void write_sign(xml_node group, const Sign& sign) {
    const Vec2 size{8 * editor_tile_pixels, 2 * editor_tile_pixels};
    const Vec2 centre = in_tiles(level_.ground(), sign.centre) * editor_tile_pixels;
    xml_node object = add_object(group, centre - size / 2, size);
    if (sign.after_failures > 0) put_property(object, "after_failures", int{sign.after_failures}, "int");
    const xml_node text = object.append_child("text");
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
      if (thing.traits().min_rules > 1) {
        write_wired(group, id);
      } else if (has_path) {
        write_on_line(group, layer, thing);
      } else {
        write_thing(group, layer, thing);
      }
    }
    if (index != 0) return;
    write_pins(group);
    for (const Sign& sign : level_.signs) write_sign(group, sign);
  }

  const Level& level_;
  std::size_t tile_count_;
  Level walkers_;  // a copy of the level with only the patrols that loading plans by itself
  std::vector<Pin> pins_;
  pugi::xml_document document_;
  xml_node map_;
  int next_layer_ = 1;
  int next_object_ = 1;
};

}  // namespace

std::string level_as_tmx(const Level& level, std::size_t tile_count) {
  return TmxWriter(level, tile_count).write();
}

}  // namespace sidelong
