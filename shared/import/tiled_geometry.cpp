#include "shared/import/tiled_geometry.hpp"

#include <algorithm>
#include <numbers>

#include "shared/import/tiled_plane.hpp"
#include "shared/import/tiled_roles.hpp"
#include "shared/import/warnings.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

// Rotates a vector, clockwise when y is down.
Vec2 turned(Vec2 v, double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return {v.x * std::cos(radians) - v.y * std::sin(radians),
          v.x * std::sin(radians) + v.y * std::cos(radians)};
}

// Returns the size at which Tiled draws a tile in a frame, and how far the tileset's offset then shifts it.
std::pair<Vec2, Vec2> drawn_in(Vec2 frame, const FoundTile& tile) {
  const Vec2 own = tile.pixels();
  if (own.x * own.y <= 0) return {frame, {}};
  const Vec2 stretch = over(frame, own);
  if (!tile.tileset->keeps_aspect || stretch.x == stretch.y)
    return {frame, times(tile.tileset->offset, stretch)};
  const double scale = std::min(stretch.x, stretch.y);
  return {own * scale, tile.tileset->offset * scale};
}

// Returns a rectangle whose shorter sides are half circles.
Outline capsule_outline(Vec2 size) {
  const double radius = std::min(size.x, size.y) / 2;
  Outline outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 centre{quarter % 3 == 0 ? size.x - radius : radius, quarter < 2 ? size.y - radius : radius};
    for (int step = 0; step <= 6; ++step)
      outline.push_back(centre + turned({radius, 0}, quarter * 90 + step * 15));
  }
  return outline;
}

// Adds the corners of a layer's contents to `tiles`. Hazards are left out: one under the whole level would
// only make the fall to it longer.
void add_extent(const Map& map, const MapLayer& layer, Outline& tiles) {
  const Vec2 offset = over(layer.placement.offset, map.tile_size);
  if (const Grid<Gid>& gids = layer.tiles.gids; gids.width > 0) {
    tiles.push_back(as_vec2(layer.tiles.corner) + offset);
    tiles.push_back(as_vec2(layer.tiles.corner + Cell{gids.width, gids.height}) + offset);
  }
  const LayerRoles roles(layer, map.rules);
  for (const Object& object : layer.objects) {
    FoundTile tile;
    if (object.gid != 0) tile = within(label_of(object), [&] { return find_tile(map, object.gid); });
    const Role role = roles.of_object(object, tile.details).role;
    if (role == Role::none || role == Role::hazard || role == Role::saw || role >= Role::sign) continue;
    // A door or a lift may reach past the edge, to have room to slide.
    if (map.rules >= 2 && is_set(object.properties, "path")) continue;
    const Area area = area_around(drawn_outline(map, object));
    for (const Vec2 corner : {area.low, area.high}) tiles.push_back(over(corner, map.tile_size) + offset);
  }
}

// Returns the column and row of an object's top left corner, or of a line's first point.
std::string column_and_row(const Map& map, const MapLayer& layer, const Object& object) {
  Vec2 corner = object.position;
  if (!object.points.empty()) corner += turned(object.points.front(), object.degrees);
  // A tile object's position is usually its bottom left corner.
  if (object.gid != 0) {
    const auto tileset =
        std::ranges::upper_bound(map.tilesets, object.gid & tile_number_mask, {}, &Tileset::first_gid);
    if (tileset != map.tilesets.begin()) corner -= times(std::prev(tileset)->anchor, object.size);
  }
  const Vec2 cell = over(corner + layer.placement.offset, map.tile_size);
  return fmt::format("column {:.0f}, row {:.0f}", std::floor(cell.x + 1e-3), std::floor(cell.y + 1e-3));
}

}  // namespace

Area area_around(std::span<const Vec2> points) {
  Area area{points.front(), points.front()};
  for (const Vec2 point : points) {
    area.low = {std::min(area.low.x, point.x), std::min(area.low.y, point.y)};
    area.high = {std::max(area.high.x, point.x), std::max(area.high.y, point.y)};
  }
  return area;
}

Quad quad_of(const Map& map, const FoundTile& tile, Gid gid, Cell cell, int rules) {
  if (rules >= 2 && tile.tileset->fills_cell) {
    auto [size, shift] = drawn_in(map.tile_size, tile);
    Vec2 centre = times(as_vec2(cell) + Vec2{0.5, 0.5}, map.tile_size) + shift;
    if (gid & flip_diagonal) {
      std::swap(size.x, size.y);
      centre += Vec2{1, 1} * ((map.tile_size.y - map.tile_size.x) / 2);
    }
    return {centre + Vec2{-size.x, size.y} / 2, {size.x, 0}, {0, -size.y}};
  }
  Vec2 size = tile.tileset->fills_cell ? map.tile_size : tile.pixels();
  if (gid & flip_diagonal) std::swap(size.x, size.y);
  return {times(as_vec2(cell + Cell{0, 1}), map.tile_size) + tile.tileset->offset, {size.x, 0}, {0, -size.y}};
}

Quad quad_of(const Object& object, const FoundTile& tile, int rules) {
  const Vec2 own = tile.pixels();
  const Vec2 frame = object.size == Vec2{} ? own : object.size;
  Vec2 size = frame;
  Vec2 offset = own.x * own.y > 0 ? times(tile.tileset->offset, over(size, own)) : Vec2{};
  if (rules >= 2 && tile.tileset->keeps_aspect) {
    std::tie(size, offset) = drawn_in(frame, tile);
    offset += Vec2{frame.x - size.x, size.y - frame.y} / 2;
  }
  const Vec2 corner = times(Vec2{0, 1} - tile.tileset->anchor, frame) + offset;
  return {object.position + turned(corner, object.degrees), turned({size.x, 0}, object.degrees),
          turned({0, -size.y}, object.degrees)};
}

Outline outline_of(const Object& object) {
  Outline outline = object.shape == Shape::capsule ? capsule_outline(object.size) : object.points;
  if (object.shape == Shape::ellipse) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
      outline.push_back(times(turned({0.5, 0}, degrees) + Vec2{0.5, 0.5}, object.size));
    }
  }
  if (outline.empty()) outline = {{0, 0}, {object.size.x, 0}, object.size, {0, object.size.y}};
  for (Vec2& point : outline) point = object.position + turned(point, object.degrees);
  return outline;
}

Outline drawn_outline(const Map& map, const Object& object) {
  return object.gid != 0 ? quad_of(object, find_tile(map, object.gid), map.rules).outline()
                         : outline_of(object);
}

std::string place_of(const Map& map, const MapLayer& layer, const Object& object) {
  return fmt::format("{} at {}", label_of(object), column_and_row(map, layer, object));
}

std::string place_of(const Map& map, const MapLayer& layer) {
  if (!layer.objects.empty())
    return fmt::format("{}, with {}", label_of(layer), place_of(map, layer, layer.objects.front()));
  const std::vector<Gid>& gids = layer.tiles.gids.values;
  const auto first = std::ranges::find_if(gids, [](Gid gid) { return gid != 0; });
  if (first == gids.end()) return label_of(layer);
  const auto index = static_cast<int>(first - gids.begin());
  const Cell cell = layer.tiles.corner + Cell{index % layer.tiles.gids.width, index / layer.tiles.gids.width};
  return fmt::format("{}, with a tile at column {}, row {}", label_of(layer), cell.x, cell.y);
}

Outline outline_of(const Area& area) {
  return {area.low, {area.high.x, area.low.y}, area.high, {area.low.x, area.high.y}};
}

Outline outline_of(Outline part, Gid gid, const Quad& quad) {
  for (Vec2& fraction : part) {
    if (gid & flip_diagonal) std::swap(fraction.x, fraction.y);
    fraction = quad.at({gid & flip_horizontal ? 1 - fraction.x : fraction.x,
                        gid & flip_vertical ? fraction.y : 1 - fraction.y});
  }
  return part;
}

std::vector<Area> cells_inside(const Outline& outline, Vec2 grid) {
  const Area area = area_around(outline);
  const int top = checked_fixed_vec(area.high).y.ceil();
  std::vector<Area> runs;
  for (int row = checked_fixed_vec(area.low).y.floor() - 1; row < top; ++row) {
    const double y = grid.y + row + 0.5;
    std::vector<double> crossings;
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Vec2 from = outline[i];
      const Vec2 to = outline[(i + 1) % outline.size()];
      if ((from.y <= y) != (to.y <= y)) crossings.push_back(lerp(from, to, (y - from.y) / (to.y - from.y)).x);
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
      const double left = std::round(crossings[i] - grid.x) + grid.x;
      const double right = std::round(crossings[i + 1] - grid.x) + grid.x;
      if (left < right) runs.push_back({{left, y - 0.5}, {right, y + 0.5}});
    }
  }
  return runs;
}

bool has_slope(const Outline& outline) {
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
    const auto [across, along] = std::minmax({std::abs(edge.x), std::abs(edge.y)});
    if (across > 0.01 * along + 1e-6) return true;
  }
  return false;
}

Area ground_area(const Map& map) {
  Outline tiles{{0, 0}, {std::max(1.0, 1.0 * map.size.x), std::max(1.0, 1.0 * map.size.y)}};
  for (const MapLayer& layer : map.layers) {
    if (!map.infinite || !within(place_of(map, layer), [&] { return is_on_ground(map, layer); })) continue;
    within(label_of(layer), [&] { add_extent(map, layer, tiles); });
  }
  constexpr double slack = 0.04;
  const auto [low, high] = area_around(tiles);
  const Area area{{std::floor(low.x + slack), std::floor(low.y + slack)},
                  {std::ceil(high.x - slack), std::ceil(high.y - slack)}};
  if (std::max(area.size().x, area.size().y) > limits::level_side) {
    throw Error("what lies at parallax 1 spans {:.0f} x {:.0f} cells, over the limit of {} each way",
                area.size().x, area.size().y, limits::level_side);
  }
  return area;
}

LayerSpace::LayerSpace(const Map& map, const Area& ground, const Placement& placement, Vec2 shift)
    : tile_size_(map.tile_size) {
  // Our camera's zero is the ground's bottom left; Tiled's is the parallax origin.
  const Vec2 our_zero = times({ground.low.x, ground.high.y}, map.tile_size);
  const Vec2 drift = times(Vec2{1, 1} - placement.parallax, our_zero - map.parallax_origin);
  zero_ = direction(placement.offset + drift - our_zero) + shift;
}

Quad LayerSpace::quad(const Quad& pixels) const {
  return {point(pixels.corner), direction(pixels.across), direction(pixels.up)};
}

Outline LayerSpace::outline(Outline pixels) const {
  for (Vec2& corner : pixels) corner = point(corner);
  return pixels;
}

FixedVec checked_fixed_vec(Vec2 point) {
  const double min = limits::min_coordinate.to_double();
  const double max = limits::max_coordinate.to_double();
  if (point.x >= min && point.x <= max && point.y >= min && point.y <= max) return to_fixed_vec(point);
  throw Error("it lies at {:g}, {:g}, past the limit of {} to {} cells", point.x, point.y, min, max);
}

}  // namespace sidelong::tiled
