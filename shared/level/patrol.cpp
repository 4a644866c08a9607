#include "shared/level/patrol.hpp"

#include <map>
#include <optional>

namespace sidelong {
namespace {

constexpr Fixed enemy_cells_per_second = 3_cells;
constexpr Tick enemy_idle_ticks = 2 * ticks_per_second;

// Enemies keep off bridges, so a patrol never depends on what players have done.
bool can_stand(const Grid<Tile>& map, Cell cell) {
  const Tile here = map.at(cell);
  const Tile below = map.at({cell.x, cell.y - 1});
  return here != Tile::solid && here != Tile::bridge && (below == Tile::solid || below == Tile::platform);
}

std::optional<Cell> landing_cell(const Grid<Tile>& map, Cell cell) {
  if (map.at(cell) == Tile::solid) return std::nullopt;
  for (cell.y = std::min(cell.y, map.height); cell.y > 0; --cell.y) {
    if (can_stand(map, cell)) return cell;
  }
  return std::nullopt;
}

// Finds where the floors of one map end. Each is walked once, however many enemies share it.
class Floors {
 public:
  // Returns the first and last columns of the floor under `cell`.
  std::pair<int, int> around(const Grid<Tile>& map, Cell cell) {
    std::map<int, int>& row = first_by_last_[cell.y];
    const auto known = row.lower_bound(cell.x);
    if (known != row.end() && known->second <= cell.x) return {known->second, known->first};
    int first = cell.x;
    int last = cell.x;
    while (can_stand(map, {first - 1, cell.y})) --first;
    while (can_stand(map, {last + 1, cell.y})) ++last;
    row[last] = first;
    return {first, last};
  }

 private:
  std::map<int, std::map<int, int>> first_by_last_;  // for each row
};

Motion patrol(const Layer& layer, Floors& floors, const Box& placed) {
  const Box box = placed.moved(-layer.origin);
  const std::optional<Cell> start = landing_cell(layer.map, cell_of(box.centre()));
  if (!start) return {};
  const Fixed drop = Fixed::whole(start->y) - box.low.y;
  const auto [first, last_column] = floors.around(layer.map, *start);
  const Fixed left = std::min(Fixed::whole(first) - box.low.x, Fixed{});
  const Fixed right = std::max(Fixed::whole(last_column + 1) - box.high.x, Fixed{});

  Motion motion{{{0, {{}, drop}}}};
  const auto walk_to = [&](Fixed x) {
    const Motion::Stop last = motion.stops.back();
    motion.stops.push_back(
        {last.tick + ticks_to_cover(magnitude(x - last.offset.x), enemy_cells_per_second), {x, drop}});
  };
  for (const Fixed end : {right, left}) {
    walk_to(end);
    motion.stops.push_back({motion.stops.back().tick + enemy_idle_ticks, {end, drop}});
  }
  walk_to({});
  return motion;
}

}  // namespace

void plan_patrols(Level& level) {
  std::vector<Floors> floors(level.layers.size());
  for (Thing& thing : level.things) {
    if (thing.kind == ThingKind::enemy && thing.motion.stops.empty()) {
      thing.motion = patrol(level.layers[thing.layer], floors[thing.layer], thing.box);
    }
  }
}

}  // namespace sidelong
