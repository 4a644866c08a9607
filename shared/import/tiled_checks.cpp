#include "shared/import/tiled_checks.hpp"

#include <algorithm>

#include "shared/import/tiled_roles.hpp"
#include "shared/import/words.hpp"
#include "shared/level/parallax.hpp"

namespace sidelong::tiled {
namespace {

// A round has no more players than this, so later spawns are never used.
constexpr std::size_t max_checked_spawns = 64;

// Returns whether a body that falls from `start` passes any terrain of the layer.
bool has_terrain_under(const Layer& layer, FixedVec start) {
  const FixedVec point = to_layer(start, layer.scale, start) - layer.origin;
  for (const Fixed side : {-0.45_cells, 0.45_cells}) {
    const Cell from = cell_of(point + FixedVec{side, {}});
    for (int y = std::min(from.y, layer.map.height); y >= 0; --y) {
      if (layer.map.at({from.x, y}) != Tile::empty) return true;
    }
  }
  return false;
}

bool has_ground_under(const Level& level, FixedVec start) {
  const Box fall{{start.x - half_cell, {}}, {start.x + half_cell, start.y}};
  return std::ranges::any_of(level.layers,
                             [&](const Layer& layer) { return has_terrain_under(layer, start); }) ||
         std::ranges::any_of(level.things, [&](const Thing& thing) {
           return (thing.traits().is_mover || thing.traits().launches) && thing.box.overlaps(fall);
         });
}

// Returns how far below `point`, in pixels, a layer has a picture with no role, if it has one.
std::optional<double> drop_to_picture(const Map& map, const MapLayer& layer, Vec2 point) {
  const LayerRoles roles(layer, map.rules);
  std::optional<double> drop;
  const auto note = [&](double top) { drop = std::min(drop.value_or(top - point.y), top - point.y); };
  const int column = static_cast<int>(std::floor(point.x / map.tile_size.x)) - layer.tiles.corner.x;
  for (int y = 0; y < layer.tiles.gids.height && !drop; ++y) {
    const Gid gid = layer.tiles.gids.at({column, y});
    const double top = (layer.tiles.corner.y + y) * map.tile_size.y;
    if (gid != 0 && top + map.tile_size.y > point.y && roles.of_tile(find_tile(map, gid)).role == Role::none)
      note(top);
  }
  for (const Object& object : layer.objects) {
    if (object.gid == 0) continue;
    const Area area = area_around(drawn_outline(map, object));
    if (point.x < area.low.x || point.x > area.high.x || point.y > area.high.y) continue;
    if (roles.of_object(object, find_tile(map, object.gid).details).role == Role::none) note(area.low.y);
  }
  return drop;
}

// Returns the layer that looks most like the ground under a point of the level. A picture that also covers
// the point itself is more likely a backdrop.
const MapLayer* layer_that_looks_like_ground(const Map& map, const Area& ground, Vec2 point) {
  const Vec2 pixels = times({ground.low.x + point.x, ground.high.y - point.y}, map.tile_size);
  const MapLayer* best = nullptr;
  std::pair<bool, double> best_rank;
  for (const MapLayer& layer : map.layers) {
    if (!is_on_ground(map, layer)) continue;
    const std::optional<double> drop = drop_to_picture(map, layer, pixels - layer.placement.offset);
    if (!drop) continue;
    const std::pair rank(*drop < 0, std::abs(*drop));
    if (best && rank > best_rank) continue;
    best = &layer;
    best_rank = rank;
  }
  return best;
}

}  // namespace

bool is_outside(const Level& level, const Plane& plane, const Area& area) {
  const Vec2 size = as_vec2({level.width(), level.height()});
  return std::ranges::any_of(std::array{Axis::x, Axis::y}, [&](Axis axis) {
    const double by_camera = size[axis] * (1 - plane.scale[axis]);
    const double by_lantern = plane.link ? size[axis] * std::abs(plane.link->follow[axis].to_double()) : 0;
    const double low = area.low[axis] + std::min(by_camera, 0.0) - by_lantern;
    const double high = area.high[axis] + std::max(by_camera, 0.0) + by_lantern;
    // A point or a line on the level's edge is still inside.
    const double margin = low < high ? 1e-6 : -1e-6;
    return high < margin || low > size[axis] - margin;
  });
}

std::vector<ThingId> things_outside(const Level& level) {
  std::vector<ThingId> outside;
  for (ThingId id = 0; id < level.things.size(); ++id) {
    const Thing& thing = level.things[id];
    const Layer& layer = level.layers[thing.layer];
    const Box reach = reach_of(thing.motion, thing.box);
    if (is_outside(level, {to_vec2(layer.scale), layer.link}, {to_vec2(reach.low), to_vec2(reach.high)}))
      outside.push_back(id);
  }
  return outside;
}

void warn_of_missing_ground(const Map& map, const Area& ground, const Level& level, Warnings& warnings) {
  std::size_t spawns = 0;
  for (const Thing& thing : level.things) {
    if (thing.kind != ThingKind::spawn) continue;
    if (++spawns > max_checked_spawns) return;
    if (has_ground_under(level, start_position(thing))) continue;
    const Vec2 start = to_vec2(start_position(thing));
    const MapLayer* pictures = layer_that_looks_like_ground(map, ground, start);
    const auto is_empty = [](const Layer& layer) {
      return std::ranges::count(layer.map.values, Tile::empty) == std::ssize(layer.map.values);
    };
    return warnings.add(
        fmt::format("the spawn at column {:.0f}, row {:.0f} has no ground under it{}{}; to make a layer's "
                    "tiles the ground, name the layer \"solid\"",
                    std::floor(ground.low.x + start.x), std::floor(ground.high.y - start.y),
                    pictures ? fmt::format(": {} is only pictures", label_of(*pictures)) : "",
                    std::ranges::all_of(level.layers, is_empty) ? ", and nothing in the map is solid" : ""));
  }
}

void warn_of_parallax_origin(const Map& map, Warnings& warnings) {
  const auto is_moved = [&](const MapLayer& layer) {
    return times(map.parallax_origin, layer.placement.parallax - Vec2{1, 1}) != Vec2{};
  };
  if (std::ranges::none_of(map.layers, is_moved)) return;
  warnings.add(
      "Tiled's versions disagree about the parallax origin: from 1.11 on it has the opposite sign to the "
      "manual, which the game follows; set it to 0");
}

}  // namespace sidelong::tiled
