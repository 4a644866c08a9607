#include "shared/level/level.hpp"

#include "shared/level/validate.hpp"

namespace sidelong {
namespace {

Grid<bool> collision_data(const Grid<Tile>& map) {
  auto bits = Grid<bool>::sized(map.width, map.height);
  for (std::size_t i = 0; i < map.values.size(); ++i) {
    bits.values[i] = map.values[i] == Tile::solid || map.values[i] == Tile::bridge;
  }
  return bits;
}

std::vector<ThingId> things_of_kind(const Level& level, ThingKind kind) {
  std::vector<ThingId> found;
  for (ThingId id = 0; id < level.things.size(); ++id) {
    if (level.things[id].kind == kind) found.push_back(id);
  }
  return found;
}

}  // namespace

void prepare_level(Level& level) {
  validate_level(level);
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    level.layers[i].collision = collision_data(level.layers[i].map);
    level.layers[i].index = ThingIndex(level.things, i);
  }
  level.spawns = things_of_kind(level, ThingKind::spawn);
  level.coins = things_of_kind(level, ThingKind::coin);
  level.goals = things_of_kind(level, ThingKind::goal);
}

ThingId bridge_at(const Level& level, const Layer& layer, Cell cell) {
  ThingId found = no_thing;
  layer.index.for_each_near(Box::around(layer.origin + centre_of(cell), {half_cell, half_cell}),
                            [&](ThingId id) {
                              if (level.things[id].kind == ThingKind::bridge) found = id;
                            });
  return found;
}

FixedVec start_position(const Thing& thing) { return {thing.box.centre().x, thing.box.low.y + half_cell}; }

}  // namespace sidelong
