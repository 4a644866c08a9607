#include "shared/bot/nav_grid.hpp"

#include <cmath>

#include "shared/level/parallax.hpp"

namespace sidelong::search {
namespace {

constexpr int dynamic_margin = 3;
constexpr int work_per_patch = 24;
constexpr int index_tests_per_work = 16;
constexpr int cells_stamped_per_work = 64;

CellFlags cell_flags_of(Tile tile, const Layer& layer) {
  switch (tile) {
    case Tile::solid:
      return layer.is_depth() || layer.origin != FixedVec{} ? cell_flag::depth_solid : cell_flag::rock;
    case Tile::platform:
      return cell_flag::platform;
    case Tile::bridge:
      return cell_flag::bridge;
    case Tile::empty:
      break;
  }
  return 0;
}

bool is_objective_thing(const Thing& thing) { return thing.traits().is_objective; }

int nearest_whole(double value) { return static_cast<int>(std::floor(value + 0.5)); }

}  // namespace

NavGrid::NavGrid(const Level& level, std::optional<FixedVec> pin, Fixed leeway)
    : level_(level), pin_(pin), leeway_(leeway), cells_(level), work_(cells_.overhead()) {}

// A body is one cell wide in every layer, so what is mapped is the box that its centre cannot enter.
Area NavGrid::to_world(const Box& box, const Layer& layer, double side_margin) const {
  const Vec2 half{0.5, 0.5};
  const auto place = [&](Vec2 point) {
    return pin_ ? drawn_position(point, to_vec2(layer.scale), to_vec2(*pin_))
                : meeting_point(point, to_vec2(layer.scale));
  };
  const Vec2 low = place(to_vec2(box.low) - half) + half - Vec2{side_margin, 0};
  const Vec2 high = place(to_vec2(box.high) + half) - half + Vec2{side_margin, 0};
  Area area;
  for (const Axis axis : {Axis::x, Axis::y}) {
    area.low[axis] = nearest_whole(low[axis]);
    area.high[axis] = nearest_whole(high[axis]) - 1;
    if (area.high[axis] < area.low[axis]) {
      area.low[axis] = area.high[axis] = static_cast<int>(std::floor((low[axis] + high[axis]) / 2));
    }
  }
  return area;
}

// Like to_world, but widened by the leeway and rounded outwards, so that no cell beside the box is too narrow
// to stand in.
Area NavGrid::with_leeway(const Box& box, const Layer& layer) const {
  if (!layer.is_depth() || (pin_ && leeway_ == Fixed{})) return to_world(box, layer);
  return to_world(box, layer, leeway_.to_double() * std::abs(layer.scale.x.to_double() - 1) + 0.499);
}

Box NavGrid::near_in_layer(const Area& area, const Layer& layer) const {
  const auto place = [&](FixedVec point) { return to_layer(point, layer.scale, pin_.value_or(point)); };
  return {place(corner_of(area.low)) - body_size, place(corner_of(area.high) + body_size) + body_size};
}

Area NavGrid::place_of(const Thing& thing) const {
  return to_world(reach_of(thing.motion, thing.box), level_.layers[thing.layer]);
}

std::vector<ThingId> NavGrid::objectives_at(Cell cell) {
  std::vector<ThingId> found;
  for (const Layer& layer : level_.layers) {
    const int tests =
        layer.index.for_each_reach(near_in_layer({cell, cell}, layer), [&](ThingId id, const Box& reach) {
          if (is_objective_thing(level_.things[id]) && to_world(reach, layer).contains(cell))
            found.push_back(id);
        });
    work_ += tests / index_tests_per_work;
  }
  return found;
}

void NavGrid::stamp(const Area& area, const Area& patch, CellFlags flags) {
  int stamped = 0;
  area.within(patch).for_each([&](Cell cell) {
    cells_[cell] |= flags;
    ++stamped;
  });
  work_ += stamped / cells_stamped_per_work;
}

void NavGrid::stamp_map(const Layer& layer, const Area& patch) {
  const Box near = near_in_layer(patch.widened(leeway_ > Fixed{} ? 1 : 0), layer).moved(-layer.origin);
  const Area whole{{}, {layer.map.width - 1, layer.map.height - 1}};
  const Area part = Area{cell_of(near.low), cell_of(near.high)}.within(whole);
  for (int y = part.low.y; y <= part.high.y; ++y) {
    for (int x = part.low.x; x <= part.high.x;) {
      const Cell first{x, y};
      const Tile tile = layer.map.at(first);
      while (x <= part.high.x && layer.map.at({x, y}) == tile) ++x;
      if (tile == Tile::empty) continue;
      const Box box = Box{corner_of(first), corner_of({x, y + 1})}.moved(layer.origin);
      if (tile == Tile::solid && leeway_ > Fixed{} && layer.is_depth())
        stamp(with_leeway(box, layer), patch, cell_flag::deadly);
      Area run = to_world(box, layer);
      if (tile == Tile::platform) run.low.y = run.high.y;
      stamp(run, patch, cell_flags_of(tile, layer));
    }
    work_ += std::max(part.high.x - part.low.x, 0) / 32;
  }
}

void NavGrid::stamp_thing(const Thing& thing, const Box& reach, const Area& patch) {
  const Area area = to_world(reach, level_.layers[thing.layer]);
  const bool moves = !thing.motion.stops.empty();
  ++work_;
  if (moves || thing.kind == ThingKind::bridge)
    stamp(area.widened(dynamic_margin), patch, cell_flag::dynamic);
  if (is_objective_thing(thing)) stamp(area, patch, cell_flag::objective);
  if (thing.traits().launches) stamp(area, patch, cell_flag::spring);
  if (thing.traits().harm == ThingTraits::Harm::unless_stomped) stamp(area, patch, cell_flag::enemy);
  const bool kills = thing.traits().harm == ThingTraits::Harm::always;
  if (kills && !moves) stamp(with_leeway(thing.box, level_.layers[thing.layer]), patch, cell_flag::deadly);
}

CellFlags NavGrid::build_patch_around(Cell cell) {
  if (!cells_.area().contains(cell)) return cell_flag::outside;
  const Area patch = SparseGrid<CellFlags>::patch_around(cell).within(cells_.area());
  for (const Layer& layer : level_.layers) {
    work_ += work_per_patch;
    stamp_map(layer, patch);
    const int tests = layer.index.for_each_reach(
        near_in_layer(patch.widened(dynamic_margin), layer),
        [&](ThingId id, const Box& reach) { stamp_thing(level_.things[id], reach, patch); });
    work_ += tests / index_tests_per_work;
  }
  return cells_[cell];
}

}  // namespace sidelong::search
