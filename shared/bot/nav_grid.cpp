#include "shared/bot/nav_grid.hpp"

#include <cmath>

#include "shared/level/parallax.hpp"

namespace sidelong::search {
namespace {

constexpr int dynamic_margin = 3;
constexpr int mover_margin = 6;
constexpr int deepest_floor = 8;
constexpr int work_per_patch = 24;
constexpr int index_tests_per_work = 16;
constexpr int cells_stamped_per_work = 64;

CellFlags cell_flags_of(Tile tile, const Layer& layer) {
  switch (tile) {
    case Tile::solid:
      return layer.is_depth() || layer.link || layer.origin != FixedVec{} ? cell_flag::depth_solid
                                                                          : cell_flag::rock;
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

NavGrid::NavGrid(const Level& level, MoverForecast forecast, std::optional<FixedVec> pin, Fixed leeway)
    : level_(level),
      forecast_(std::move(forecast)),
      pin_(pin),
      leeway_(leeway),
      cells_(level),
      work_(cells_.overhead()) {}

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

FixedVec NavGrid::final_offset(std::size_t layer) const {
  const std::span<const FixedVec> track = forecast_.track_of(static_cast<MoverId>(layer));
  return track.empty() ? FixedVec{} : track.back();
}

Area NavGrid::place_of(const Thing& thing) const {
  return to_world(reach_of(thing.motion, thing.box).moved(final_offset(thing.layer)),
                  level_.layers[thing.layer]);
}

bool NavGrid::is_over_swept_floor(Cell cell) {
  for (int depth = 1; depth <= deepest_floor; ++depth) {
    if (const CellFlags floor = at(cell - Cell{0, depth}) & cell_flag::floor)
      return floor == cell_flag::swept;
  }
  return false;
}

bool NavGrid::is_floor_of(MoverId mover, Cell cell) {
  const bool is_layer = mover < level_.layers.size();
  const MoverShape* shape = is_layer ? nullptr : &level_.movers[mover - level_.layers.size()];
  if (shape && (at(cell) & cell_flag::swept)) return place_of(level_.things[shape->thing]).contains(cell);
  const Layer& layer = shape ? shape->layer : level_.layers[mover];
  return std::ranges::any_of(forecast_.track_of(mover), [&](FixedVec offset) {
    return layer.map.at(cell_of(centre_of(cell) - layer.origin - offset)) != Tile::empty;
  });
}

std::vector<ThingId> NavGrid::objectives_at(Cell cell) {
  std::vector<ThingId> found;
  for (std::size_t i = 0; i < level_.layers.size(); ++i) {
    const Layer& layer = level_.layers[i];
    const FixedVec offset = final_offset(i);
    const int tests = layer.index.for_each_reach(
        near_in_layer({cell, cell}, layer).moved(-offset), [&](ThingId id, const Box& reach) {
          if (is_objective_thing(level_.things[id]) && to_world(reach.moved(offset), layer).contains(cell))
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

// Calls `visit(Tile, const Box&)` for each row of equal tiles of the layer that is near the area.
void NavGrid::for_each_run(const Layer& layer, FixedVec offset, const Area& area, auto&& visit) {
  const Box near = near_in_layer(area, layer).moved(-layer.origin - offset);
  const Area whole{{}, {layer.map.width - 1, layer.map.height - 1}};
  const Area part = Area{cell_of(near.low), cell_of(near.high)}.within(whole);
  for (int y = part.low.y; y <= part.high.y; ++y) {
    for (int x = part.low.x; x <= part.high.x;) {
      const Cell first{x, y};
      const Tile tile = layer.map.at(first);
      while (x <= part.high.x && layer.map.at({x, y}) == tile) ++x;
      if (tile != Tile::empty)
        visit(tile, Box{corner_of(first), corner_of({x, y + 1})}.moved(layer.origin + offset));
    }
    work_ += std::max(part.high.x - part.low.x, 0) / 32;
  }
}

void NavGrid::stamp_map(const Layer& layer, FixedVec offset, const Area& patch) {
  for_each_run(layer, offset, patch.widened(leeway_ > Fixed{} ? 1 : 0), [&](Tile tile, const Box& box) {
    if (tile == Tile::solid && leeway_ > Fixed{} && layer.is_depth())
      stamp(with_leeway(box, layer), patch, cell_flag::deadly);
    Area run = to_world(box, layer);
    if (tile == Tile::platform) run.low.y = run.high.y;
    stamp(run, patch, cell_flags_of(tile, layer));
  });
}

// A mover in motion is never a wall here, since the way may be clear at the right moment.
void NavGrid::stamp_sweep(const Box& box, const Area& patch) {
  Area area = to_world(box, level_.ground());
  ++work_;
  stamp(area.widened(mover_margin), patch, cell_flag::dynamic | cell_flag::near_mover);
  area.low.y = area.high.y;
  stamp(area, patch, cell_flag::swept);
}

void NavGrid::stamp_layer(MoverId index, const Area& patch) {
  const Layer& layer = level_.layers[index];
  const std::span<const FixedVec> track = forecast_.track_of(index);
  work_ += work_per_patch;
  if (track.empty()) return;
  if (track.size() == 1) stamp_map(layer, track.front(), patch);
  for (std::size_t i = 0; track.size() > 1 && i < track.size(); ++i) {
    for_each_run(layer, track[i], patch.widened(mover_margin),
                 [&](Tile, const Box& box) { stamp_sweep(box, patch); });
  }
  const int tests = layer.index.for_each_reach(
      near_in_layer(patch.widened(dynamic_margin), layer).moved(-track.back()),
      [&](ThingId id, const Box& reach) { stamp_thing(level_.things[id], reach, patch); });
  work_ += tests / index_tests_per_work;
}

void NavGrid::stamp_mover(ThingId id, const Area& patch) {
  const Thing& thing = level_.things[id];
  const std::span<const FixedVec> track = forecast_.track_of(mover_id_of(level_, id));
  const std::vector<Motion::Stop>& stops = thing.motion.stops;
  if (thing.kind != ThingKind::door && !stops.empty()) {
    const Box near = near_in_layer(patch.widened(mover_margin), level_.ground());
    for (std::size_t i = 1; i < stops.size(); ++i) {
      const Box from = thing.box.moved(stops[i - 1].offset);
      const FixedVec leg = stops[i].offset - stops[i - 1].offset;
      const int cells = near.overlaps(from.joined(from.moved(leg))) ? longer_axis(leg).ceil() : 0;
      work_ += 1 + cells / cells_stamped_per_work;
      for (int cell = 0; cell < cells; ++cell) {
        const Box box = from.moved(fraction_of(leg, cell, cells));
        if (box.overlaps(near)) stamp_sweep(box, patch);
      }
    }
  } else if (track.size() > 1) {
    for (const FixedVec offset : track) stamp_sweep(thing.box.moved(offset), patch);
  } else {
    stamp(to_world(thing.box.moved(track.front()), level_.ground()), patch,
          thing.kind == ThingKind::moving_platform ? cell_flag::platform : cell_flag::rock);
  }
}

void NavGrid::stamp_thing(const Thing& thing, const Box& reach, const Area& patch) {
  const FixedVec offset = final_offset(thing.layer);
  const Area area = to_world(reach.moved(offset), level_.layers[thing.layer]);
  const bool moves = !thing.motion.stops.empty();
  ++work_;
  if (moves || thing.kind == ThingKind::bridge)
    stamp(area.widened(dynamic_margin), patch, cell_flag::dynamic);
  if (is_objective_thing(thing)) stamp(area, patch, cell_flag::objective);
  if (thing.traits().launches) stamp(area, patch, cell_flag::spring);
  if (thing.traits().harm == ThingTraits::Harm::unless_stomped) stamp(area, patch, cell_flag::enemy);
  const bool kills = thing.traits().harm == ThingTraits::Harm::always;
  if (kills && !moves)
    stamp(with_leeway(thing.box.moved(offset), level_.layers[thing.layer]), patch, cell_flag::deadly);
}

CellFlags NavGrid::build_patch_around(Cell cell) {
  if (!cells_.area().contains(cell)) return cell_flag::outside;
  const Area patch = SparseGrid<CellFlags>::patch_around(cell).within(cells_.area());
  for (std::size_t i = 0; i < level_.layers.size(); ++i) stamp_layer(i, patch);
  const int tests =
      level_.mover_index.for_each_near(near_in_layer(patch.widened(mover_margin), level_.ground()),
                                       [&](ThingId id) { stamp_mover(id, patch); });
  work_ += tests / index_tests_per_work;
  return cells_[cell];
}

}  // namespace sidelong::search
