#include "shared/bot/nav_grid.hpp"

#include <cmath>

#include "shared/level/parallax.hpp"

namespace sidelong::search {
namespace {

constexpr int restless_margin = 3;
constexpr int work_per_patch = 24;
constexpr int index_tests_per_work = 16;
constexpr int cells_stamped_per_work = 64;

Traits traits_of(Tile tile, const Layer& layer) {
  switch (tile) {
    case Tile::solid:
      return layer.is_depth() || layer.origin != FixedVec{} ? trait::depth_solid : trait::rock;
    case Tile::platform:
      return trait::platform;
    case Tile::bridge:
      return trait::bridge;
    case Tile::empty:
      break;
  }
  return 0;
}

bool is_prize(const Thing& thing) { return thing.traits().is_objective; }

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

// Also rounded outwards, so that no cell beside it is too narrow to stand in.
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

std::vector<ThingId> NavGrid::prizes_at(Cell cell) {
  std::vector<ThingId> found;
  for (const Layer& layer : level_.layers) {
    const int tests =
        layer.index.for_each_reach(near_in_layer({cell, cell}, layer), [&](ThingId id, const Box& reach) {
          if (is_prize(level_.things[id]) && to_world(reach, layer).contains(cell)) found.push_back(id);
        });
    work_ += tests / index_tests_per_work;
  }
  return found;
}

void NavGrid::stamp(const Area& area, const Area& patch, Traits traits) {
  int stamped = 0;
  area.within(patch).for_each([&](Cell cell) {
    cells_[cell] |= traits;
    ++stamped;
  });
  work_ += stamped / cells_stamped_per_work;
}

void NavGrid::draw_map(const Layer& layer, const Area& patch) {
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
        stamp(with_leeway(box, layer), patch, trait::deadly);
      Area run = to_world(box, layer);
      if (tile == Tile::platform) run.low.y = run.high.y;
      stamp(run, patch, traits_of(tile, layer));
    }
    work_ += std::max(part.high.x - part.low.x, 0) / 32;
  }
}

void NavGrid::draw_thing(const Thing& thing, const Box& reach, const Area& patch) {
  const Area area = to_world(reach, level_.layers[thing.layer]);
  const bool moves = !thing.motion.stops.empty();
  ++work_;
  if (moves || thing.kind == ThingKind::bridge) stamp(area.widened(restless_margin), patch, trait::restless);
  if (is_prize(thing)) stamp(area, patch, trait::prize);
  if (thing.traits().launches) stamp(area, patch, trait::spring);
  if (thing.traits().harm == ThingTraits::Harm::unless_stomped) stamp(area, patch, trait::enemy);
  const bool kills = thing.traits().harm == ThingTraits::Harm::always;
  if (kills && !moves) stamp(with_leeway(thing.box, level_.layers[thing.layer]), patch, trait::deadly);
}

Traits NavGrid::draw_around(Cell cell) {
  if (!cells_.area().contains(cell)) return trait::outside;
  const Area patch = SparseGrid<Traits>::patch_around(cell).within(cells_.area());
  for (const Layer& layer : level_.layers) {
    work_ += work_per_patch;
    draw_map(layer, patch);
    const int tests = layer.index.for_each_reach(
        near_in_layer(patch.widened(restless_margin), layer),
        [&](ThingId id, const Box& reach) { draw_thing(level_.things[id], reach, patch); });
    work_ += tests / index_tests_per_work;
  }
  return cells_[cell];
}

}  // namespace sidelong::search
