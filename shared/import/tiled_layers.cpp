#include "shared/import/tiled_layers.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

// A rectangle drawn by hand is often a pixel off, and meant to be on the grid.
constexpr double hand_tolerance = 0.04;
constexpr double exact_tolerance = 1e-4;

bool is_whole(Vec2 v, double tolerance) {
  return std::abs(v.x - std::round(v.x)) <= tolerance && std::abs(v.y - std::round(v.y)) <= tolerance;
}

Cell nearest_cell(Vec2 v) {
  return {static_cast<int>(std::floor(v.x + 0.5)), static_cast<int>(std::floor(v.y + 0.5))};
}

FixedVec checked_scale(Vec2 scale) {
  if (std::min(scale.x, scale.y) >= limits::min_depth_scale.to_double() &&
      std::max(scale.x, scale.y) <= limits::max_depth_scale.to_double()) {
    return to_fixed_vec(scale);
  }
  throw Error(
      "the depth scale {:g} x {:g} is out of range; a layer with something to touch needs parallax "
      "factors, or depth_x and depth_y, from 0.25 to 4",
      scale.x, scale.y);
}

// Returns how many cells below `point` the layer has a floor, up to a limit.
int drop_to_floor(const Layer& layer, FixedVec point) {
  constexpr int far = 32;
  const Cell start = cell_of(point - layer.origin);
  int drop = 1;
  while (drop < far && layer.map.at(start - Cell{0, drop}) == Tile::empty) ++drop;
  return drop;
}

}  // namespace

LayerBuilder::LayerBuilder(Level& level, Cell ground_size, Warnings& warnings)
    : level_(level), warnings_(warnings), pending_{{.grid = Vec2{}}} {
  level_.layers = {{.name = "ground", .map = Grid<Tile>::sized(ground_size.x, ground_size.y)}};
  // Each layer costs time in every step, and up to the level's area in memory.
  spare_layers_ = std::min<std::size_t>(8, limits::level_cells / 8 / level_.ground().map.values.size());
}

std::size_t LayerBuilder::add_layer(const Source& source) {
  if (level_.layers.size() == limits::layers) {
    throw Error(
        "it is over the limit of {} touchable layers; give more of them the same depth, pin_at and offset",
        limits::layers);
  }
  const Plane& plane = source.plane;
  level_.layers.push_back({.name = clean_text(source.name, limits::title_characters),
                           .scale = checked_scale(plane.scale),
                           .link = plane.link,
                           .pin_at = plane.pin_at});
  if (plane.link) level_.layers.back().link->things_before = level_.things.size();
  pending_.emplace_back();
  return pending_.size() - 1;
}

std::optional<std::size_t> LayerBuilder::find_layer(const Plane& plane, Vec2 corner, double tolerance) const {
  const FixedVec wanted = checked_scale(plane.scale);
  for (std::size_t i = 0; i < pending_.size(); ++i) {
    const std::optional<Vec2>& grid = pending_[i].grid;
    if (level_.layers[i].scale != wanted || !plane.is_tied_like(level_.layers[i])) continue;
    if (!grid || is_whole(corner - *grid, tolerance)) return i;
  }
  return std::nullopt;
}

std::size_t LayerBuilder::layer_of(const Source& source) {
  const std::optional<std::size_t> found = find_layer(source.plane, source.grid, exact_tolerance);
  const std::size_t layer = found ? *found : add_layer(source);
  if (!pending_[layer].grid) {
    pending_[layer].grid = source.grid - Vec2{std::floor(source.grid.x), std::floor(source.grid.y)};
  }
  return layer;
}

ThingId LayerBuilder::add_to(std::size_t layer, ThingKind kind, const Area& area, Motion motion) {
  if (level_.things.size() == limits::things)
    throw Error("it is over the limit of {} objects", limits::things);
  const Box box{checked_fixed_vec(area.low), checked_fixed_vec(area.high)};
  level_.things.push_back({kind, static_cast<std::uint8_t>(layer), box, std::move(motion)});
  return level_.things.size() - 1;
}

std::size_t LayerBuilder::any_layer_of(const Source& source) {
  const std::optional<std::size_t> found = find_layer(source.plane, {}, 1);
  return found ? *found : add_layer(source);
}

ThingId LayerBuilder::add_thing(const Source& source, ThingKind kind, const Area& area, Motion motion) {
  const std::size_t layer = any_layer_of(source);
  if (const ThingTraits& traits = traits_of(kind); layer != 0 && traits.is_ground_only) {
    throw Error(
        "a {}{} cannot be on a {} layer; move it to a layer whose parallax is 1, with no lantern or depth",
        traits.is_mover && kind != ThingKind::door ? "moving " : "", traits.name,
        source.plane.link ? "lantern's" : "depth");
  }
  return add_to(layer, kind, area, std::move(motion));
}

void LayerBuilder::spend(double cells) {
  painted_cells_ += cells;
  if (painted_cells_ > 8.0 * limits::level_cells) {
    throw Error("the solids, counted with their overlaps, are over the limit of {} cells",
                8 * limits::level_cells);
  }
}

ThingId LayerBuilder::add_bridges(std::size_t layer, const Block& block) {
  ThingId first = no_thing;
  for (int y = block.low.y; y < block.high.y; ++y) {
    for (int x = block.low.x; x < block.high.x; ++x) {
      if (!pending_[layer].bridges.emplace(x, y).second) continue;
      const Vec2 corner = *pending_[layer].grid + as_vec2({x, y});
      first = std::min(first, add_to(layer, ThingKind::bridge, {corner, corner + Vec2{1, 1}}, {}));
    }
  }
  return first;
}

ThingId LayerBuilder::fill(std::size_t layer, const Area& area, Tile tile) {
  PendingLayer& pending = pending_[layer];
  Block block{nearest_cell(to_vec2(checked_fixed_vec(area.low)) - *pending.grid),
              nearest_cell(to_vec2(checked_fixed_vec(area.high)) - *pending.grid), tile};
  // A block thinner than a cell grows to one cell, keeping its left side and its top.
  block.high.x = std::max(block.high.x, block.low.x + 1);
  block.low.y = std::min(block.low.y, block.high.y - 1);
  if (layer == 0) {
    // No player can get beside or below the ground layer, but one can jump above it, so only a block cut
    // there gets a warning.
    if (block.high.y > level_.height() && block.low.y < level_.height())
      warnings_.add("what lies above the top of the map is left out");
    block.low = {std::max(block.low.x, 0), std::max(block.low.y, 0)};
    block.high = {std::min(block.high.x, level_.width()), std::min(block.high.y, level_.height())};
    if (block.low.x >= block.high.x || block.low.y >= block.high.y) return no_thing;
  }
  spend(1.0 * (block.high.x - block.low.x) * (block.high.y - block.low.y));
  Block* last = pending.blocks.empty() ? nullptr : &pending.blocks.back();
  if (last && last->tile == tile && last->high == Cell{block.low.x, block.high.y} &&
      last->low.y == block.low.y) {
    last->high.x = block.high.x;
  } else {
    pending.blocks.push_back(block);
  }
  return tile == Tile::bridge ? add_bridges(layer, block) : no_thing;
}

ThingId LayerBuilder::fill_rectangle(const Source& source, Area area, Tile tile) {
  if (tile == Tile::platform) area.low.y = area.high.y - 1;  // only its top can be touched
  std::optional<std::size_t> layer;
  const bool has_whole_size = is_whole(area.size(), 2 * hand_tolerance);
  if (has_whole_size && !is_whole(area.low - source.grid, hand_tolerance)) {
    const Source own{source.name, source.plane, {area.low.x, area.high.y}};
    layer = find_layer(own.plane, own.grid, hand_tolerance);
    if (layer && !pending_[*layer].grid) layer = layer_of(own);
    if (!layer && spare_layers_ > 0 && pending_.size() < limits::layers / 2) {
      --spare_layers_;
      layer = layer_of(own);
    }
    if (!layer) warnings_.add("it is off the grid, and is moved to the nearest cells");
  }
  if (!has_whole_size) warnings_.add("its size is no whole number of cells, and is rounded");
  return fill(layer ? *layer : layer_of(source), area, tile);
}

// Fills the cells whose centres are inside the outline.
ThingId LayerBuilder::fill_polygon(const Source& source, const Outline& outline, Tile tile) {
  const std::size_t layer = layer_of(source);
  const Area area = area_around(outline);
  const int rows = checked_fixed_vec(area.high).y.ceil() - checked_fixed_vec(area.low).y.floor() + 1;
  spend(8.0 * static_cast<double>(outline.size()) * rows);
  const std::vector<Area> runs = cells_inside(outline, *pending_[layer].grid);
  if (runs.empty()) warnings_.add("it covers the centre of no cell, so it is left out");
  ThingId first = no_thing;
  for (const Area& run : runs) first = std::min(first, fill(layer, run, tile));
  return first;
}

void LayerBuilder::make_map(Layer& layer, PendingLayer& pending, std::size_t& cells) {
  Cell low;
  if (layer.map.width == 0 && !pending.blocks.empty()) {
    low = pending.blocks.front().low;
    Cell high = low;
    for (const Block& block : pending.blocks) {
      low = {std::min(low.x, block.low.x), std::min(low.y, block.low.y)};
      high = {std::max(high.x, block.high.x), std::max(high.y, block.high.y)};
    }
    const Cell size = high - low;
    cells += static_cast<std::size_t>(size.x) * size.y;
    if (std::max(size.x, size.y) > limits::layer_side || cells > limits::level_cells) {
      throw Error("layer {}: its {} x {} cells are over the limit of {} along a layer and {} in all layers",
                  in_quotes(layer.name), size.x, size.y, limits::layer_side, limits::level_cells);
    }
    layer.origin = to_fixed_vec(*pending.grid) + corner_of(low);
    layer.map = Grid<Tile>::sized(size.x, size.y);
  }
  for (const Block& block : pending.blocks) {
    for (int y = block.low.y; y < block.high.y; ++y) {
      Tile* row = &layer.map.values[layer.map.index_of(Cell{block.low.x, y} - low)];
      std::fill_n(row, block.high.x - block.low.x, block.tile);
    }
  }
  for (const auto& [x, y] : pending.bridges) layer.map.set(Cell{x, y} - low, Tile::bridge);
}

void LayerBuilder::finish() {
  std::size_t cells = level_.ground().map.values.size();
  for (std::size_t i = 0; i < pending_.size(); ++i) make_map(level_.layers[i], pending_[i], cells);
  for (Thing& thing : level_.things) {
    if (thing.kind != ThingKind::enemy) continue;
    for (std::size_t i = thing.layer + 1; i < level_.layers.size(); ++i) {
      const Layer& own = level_.layers[thing.layer];
      const FixedVec centre = thing.box.centre();
      if (level_.layers[i].scale != own.scale ||
          !Plane{{}, own.link, own.pin_at}.is_tied_like(level_.layers[i]))
        continue;
      if (drop_to_floor(level_.layers[i], centre) < drop_to_floor(own, centre)) thing.layer = i;
    }
  }
}

}  // namespace sidelong::tiled
