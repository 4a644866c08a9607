#include "shared/level/level.hpp"

#include <algorithm>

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

Grid<bool> occupied_chunks(const Grid<Tile>& map) {
  auto chunks = Grid<bool>::sized(map.width / Layer::chunk_side + 1, map.height / Layer::chunk_side + 1);
  for (Cell cell; cell.y < map.height; ++cell.y) {
    for (cell.x = 0; cell.x < map.width; ++cell.x) {
      if (map.at(cell) != Tile::empty) chunks.set(cell / Layer::chunk_side, true);
    }
  }
  return chunks;
}

void list_movers(Level& level) {
  level.movers.clear();
  level.max_mover_step = {};
  for (ThingId id = 0; id < level.things.size(); ++id) {
    const Thing& thing = level.things[id];
    if (!thing.traits().is_mover) continue;
    const Cell size = cell_of(thing.box.size());
    Layer layer{.origin = thing.box.low, .map = Grid<Tile>::sized(size.x, size.y)};
    std::ranges::fill(layer.map.values,
                      thing.kind == ThingKind::moving_platform ? Tile::platform : Tile::solid);
    layer.collision = collision_data(layer.map);
    level.movers.push_back({id, std::move(layer)});
    level.max_mover_step = std::max(level.max_mover_step, max_step_of(thing.motion));
  }
  level.mover_index = ThingIndex(level.things, [](const Thing& thing) { return thing.traits().is_mover; });
}

std::vector<Circuit> circuits_of(const Level& level) {
  std::vector<Circuit> circuits;
  for (ThingId id = 0; id < level.things.size(); ++id) {
    const Thing& thing = level.things[id];
    if (!thing.has_circuit()) continue;
    circuits.resize(std::max<std::size_t>(circuits.size(), thing.circuit + 1));
    (thing.traits().is_switch ? circuits[thing.circuit].switches : circuits[thing.circuit].doors)
        .push_back(id);
  }
  return circuits;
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
    Layer& layer = level.layers[i];
    layer.collision = collision_data(layer.map);
    layer.index = ThingIndex(
        level.things, [i](const Thing& thing) { return thing.layer == i && !thing.traits().is_mover; });
    if (layer.link) layer.chunks = occupied_chunks(layer.map);
  }
  level.spawns = things_of_kind(level, ThingKind::spawn);
  level.coins = things_of_kind(level, ThingKind::coin);
  level.goals = things_of_kind(level, ThingKind::goal);
  level.lanterns = things_of_kind(level, ThingKind::lantern);
  level.circuits = circuits_of(level);
  level.plate_index =
      ThingIndex(level.things, [](const Thing& thing) { return thing.kind == ThingKind::plate; });
  list_movers(level);
  if (level.rules > 1) {
    std::ranges::stable_sort(level.spawns, {}, [&](ThingId id) { return level.things[id].box.centre().x; });
  }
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

FixedVec lantern_offset(const Level& level, const LanternLink& link, FixedVec position) {
  const FixedVec moved = position - level.home_of(link.lantern);
  return {multiply(moved.x, link.follow.x), multiply(moved.y, link.follow.y)};
}

}  // namespace sidelong
