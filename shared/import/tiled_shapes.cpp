#include "shared/import/tiled_shapes.hpp"

#include <algorithm>

#include "shared/import/words.hpp"
#include "shared/level/level.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

// Shapes that fill this share of a box count as the box.
constexpr double full_share = 0.93;
// A shape drawn by hand is often a pixel of a small tile off.
constexpr double edge_tolerance = 0.07;

double area_inside(const Outline& outline) {
  double twice = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 to = outline[(i + 1) % outline.size()];
    twice += outline[i].x * to.y - to.x * outline[i].y;
  }
  return std::abs(twice) / 2;
}

double area_inside(const std::vector<Outline>& outlines) {
  double sum = 0;
  for (const Outline& outline : outlines) sum += area_inside(outline);
  return sum;
}

Area area_around_all(const std::vector<Outline>& outlines) {
  Outline points;
  for (const Outline& outline : outlines) points.insert(points.end(), outline.begin(), outline.end());
  return area_around(points);
}

bool fills_its_box(const std::vector<Outline>& outlines) {
  const Vec2 size = area_around_all(outlines).size();
  return area_inside(outlines) >= full_share * size.x * size.y;
}

Outline fractions_of(const Object& shape, const FoundTile& tile) {
  Outline outline = outline_of(shape);
  for (Vec2& point : outline) point = over(point, tile.pixels());
  return outline;
}

bool is_circle(const Object& shape) {
  return shape.is_rounded() && std::abs(shape.size.x - shape.size.y) <= 0.1 * shape.size.x;
}

// Returns the parts that rules 2 make of a tile with shapes. Hazards stay apart, and the rest join by role.
std::vector<TilePart> split_by_role(const FoundTile& tile, const RoleMatch& match, const LayerRoles& roles,
                                    Warnings& warnings) {
  std::vector<TilePart> parts;
  bool has_plain_shape = false;
  for (const Object& shape : tile.details->collision_shapes) {
    RoleMatch own = roles.of_shape(shape);
    if (!own.warning.empty()) warnings.add(own.warning);
    if (own.role == Role::unsupported) continue;
    const Outline outline = fractions_of(shape, tile);
    if (own.role == Role::none && area_around(outline).size() == Vec2{}) {
      warnings.add("a collision shape that is only a point cannot be touched");
      continue;
    }
    has_plain_shape = has_plain_shape || own.role == Role::none || own.role == match.role;
    if (own.role == Role::none) own = match;
    if (own.role == Role::hazard && is_circle(shape))
      own = {.role = Role::saw, .cause = "a round collision shape"};
    const auto joined =
        own.role == Role::hazard || own.role == Role::saw
            ? parts.end()
            : std::ranges::find(parts, own.role, [](const TilePart& part) { return part.match.role; });
    (joined == parts.end() ? parts.emplace_back(own) : *joined).shapes.push_back(outline);
  }
  // A block with spikes drawn on it is still a block.
  if (!has_plain_shape && !match.needs_shapes) parts.insert(parts.begin(), {match});
  std::erase_if(parts, [](const TilePart& part) { return part.match.role == Role::none; });
  return parts;
}

// Returns the whole cells for a range along one axis: the nearest, or else the one that holds its middle.
std::pair<double, double> cells_along(double low, double high) {
  if (std::round(low) < std::round(high) && high - low > 1)
    return {std::floor(low + 0.5), std::ceil(high - 0.5)};
  // A line along the top of a cell is that cell's.
  const double first = std::ceil((low + high) / 2 - 1e-6) - 1;
  return {first, first + 1};
}

Area cells_around(const Area& area, Role role) {
  // A line along the left or lower edge of the tile's own cell stays in that cell.
  const auto kept_in = [](double low, double high) {
    return high == 0 && low == 0 ? cells_along(0, 1) : cells_along(low, high);
  };
  const auto [left, right] = kept_in(area.low.x, area.high.x);
  const auto [bottom, top] = kept_in(area.low.y, area.high.y);
  return {{left, role == Role::platform ? top - 1 : bottom}, {right, top}};
}

std::string difference_of(const std::vector<Outline>& shapes, const std::vector<Area>& blocks, Role role) {
  if (std::ranges::any_of(shapes, has_slope) && !fills_its_box(shapes))
    return "there are no slopes here, so sloping tiles are whole blocks";
  std::vector<Outline> filled;
  filled.reserve(blocks.size());
  for (const Area& block : blocks) filled.push_back(outline_of(block));
  const Area drawn = area_around_all(shapes);
  const Area cells = area_around_all(filled);
  const bool is_top_only = role == Role::platform;
  const double error = std::max({std::abs(drawn.low.x - cells.low.x), std::abs(drawn.high.x - cells.high.x),
                                 std::abs(drawn.high.y - cells.high.y),
                                 is_top_only ? 0 : std::abs(drawn.low.y - cells.low.y)});
  if (error <= edge_tolerance && (is_top_only || area_inside(shapes) >= 0.85 * area_inside(filled)))
    return "";
  if (std::min(drawn.size().x, drawn.size().y) <= 0.5)
    return "a collision shape that is a thin strip became a whole cell, since terrain is whole cells";
  return "collision shapes that fill only a part of a cell are rounded to whole cells";
}

}  // namespace

Area TilePart::bounds() const { return shapes.empty() ? Area{{0, 0}, {1, 1}} : area_around_all(shapes); }

std::vector<TilePart> parts_of(const FoundTile& tile, const RoleMatch& match, const LayerRoles& newest_roles,
                               int rules, Warnings& warnings) {
  const bool has_role = match.role != Role::none && match.role != Role::unsupported;
  if (!tile.details || tile.details->collision_shapes.empty() || tile.pixels().x * tile.pixels().y <= 0) {
    return has_role ? std::vector<TilePart>{{match}} : std::vector<TilePart>{};
  }
  std::vector<TilePart> parts = split_by_role(tile, has_role ? match : RoleMatch{}, newest_roles, warnings);
  if (rules < 2) {
    for (const TilePart& part : parts) {
      if (part.match.role != match.role) warnings.add(means_under_rules_2(part.match));
    }
    parts.assign(has_role ? 1 : 0, {match});
    for (const Object& shape : tile.details->collision_shapes) {
      if (has_role) parts.front().shapes.push_back(fractions_of(shape, tile));
    }
  }
  for (const TilePart& part : parts) {
    if (!kind_of(part.match.role) || part.match.role == Role::saw || part.shapes.empty() ||
        fills_its_box(part.shapes))
      continue;
    warnings.add(fmt::format("the {} is touched in the upright rectangle around its collision shapes",
                             class_for(part.match.role)));
  }
  return parts;
}

bool Footprint::is_own_cell() const {
  return blocks.size() == 1 && blocks[0].low == Vec2{} && blocks[0].high == Vec2{1, 1};
}

Footprint footprint_of(const Map& map, const FoundTile& tile, Gid gid, const TilePart& part) {
  const Quad pixels = quad_of(map, tile, gid, {0, -1}, newest_rules);
  const Vec2 cell{map.tile_size.x, -map.tile_size.y};
  const Quad quad{over(pixels.corner, cell), over(pixels.across, cell), over(pixels.up, cell)};
  if (part.shapes.empty()) {
    // A picture often overhangs its cell, as grass does, so only the cells that it covers count.
    const Vec2 size{std::max(1.0, std::floor(quad.across.x + edge_tolerance)),
                    std::max(1.0, std::floor(quad.up.y + edge_tolerance))};
    return {{cells_around({{}, size}, part.match.role)}};
  }
  Footprint footprint;
  std::vector<Outline> shapes;
  for (const Outline& fractions : part.shapes) {
    const Outline& shape = shapes.emplace_back(outline_of(fractions, gid, quad));
    const Area area = area_around(shape);
    const double side = std::max(area.size().x, area.size().y);
    const bool has_steps = side > 1.5 && side * static_cast<double>(shape.size()) < limits::level_side * 16 &&
                           !fills_its_box({shape});
    const std::vector<Area> steps = has_steps ? cells_inside(shape, {}) : std::vector<Area>{};
    footprint.blocks.insert(footprint.blocks.end(), steps.begin(), steps.end());
    if (steps.empty()) footprint.blocks.push_back(cells_around(area, part.match.role));
  }
  const auto key = [](const Area& area) {
    return std::array{area.low.y, area.low.x, area.high.x, area.high.y};
  };
  std::ranges::sort(footprint.blocks, {}, key);
  footprint.blocks.erase(std::ranges::unique(footprint.blocks, {}, key).begin(), footprint.blocks.end());
  footprint.warning = difference_of(shapes, footprint.blocks, part.match.role);
  return footprint;
}

}  // namespace sidelong::tiled
