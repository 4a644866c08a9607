#include "levels/tool/starter_level.hpp"

#include <algorithm>

namespace sidelong {
namespace {

constexpr Cell starter_size{80, 20};
constexpr int floor_height = 4;
constexpr int gallery_row = 10;  // too high to reach from the floor

void add_thing(Level& level, ThingKind kind, Cell cell) {
  level.things.push_back({.kind = kind, .box = Box::around(centre_of(cell), traits_of(kind).default_size)});
}

// Adds a lantern, and a ledge just above the floor that follows it.
void add_ferry(Level& level, Cell home) {
  add_thing(level, ThingKind::lantern, home);
  level.lantern_names = {"amber"};
  level.layers.push_back({.name = "ferry",
                          .origin = corner_of({20, floor_height}),
                          .map = {4, 1, std::vector(4, Tile::platform)},
                          .link = LanternLink{.follow = {half_cell, {}}}});
}

}  // namespace

Level starter_level(std::optional<ModeId> mode) {
  Level level{.rules = newest_rules, .layers = {{.map = Grid<Tile>::sized(starter_size.x, starter_size.y)}}};
  if (mode) level.modes = {*mode};
  Grid<Tile>& ground = level.layers[0].map;
  std::fill_n(ground.values.begin(), starter_size.x * floor_height, Tile::solid);
  add_thing(level, ThingKind::spawn, {3, floor_height});
  for (const int x : {8, 10, 12}) add_thing(level, ThingKind::coin, {x, floor_height});
  add_thing(level, ThingKind::goal, {starter_size.x - 4, floor_height});
  if (mode == ModeId::journey) {
    for (int x = 0; x < 48; ++x) ground.set({x, gallery_row}, Tile::solid);
    add_thing(level, ThingKind::spawn, {5, gallery_row + 1});
    add_ferry(level, {10, gallery_row + 1});
  }
  if (mode == ModeId::keeper) {
    level.things.pop_back();
    add_thing(level, ThingKind::spawn, {29, floor_height});
    for (const int x : {36, 52, 68}) add_thing(level, ThingKind::coin, {x, floor_height});
    add_ferry(level, {16, floor_height});
  }
  prepare_level(level);
  return level;
}

void add_depth_layers(Level& level) {
  if (std::ranges::any_of(level.layers, &Layer::is_depth)) return;
  const auto pin_at = [&](int column) {
    const FixedVec pin =
        centre_of({column * level.width() / starter_size.x, std::min(floor_height, level.height() - 1)});
    return level.rules > 1 ? std::optional(pin) : std::nullopt;
  };
  level.layers.push_back({.name = "far", .scale = {half_cell, one_cell}, .pin_at = pin_at(22)});
  level.layers.push_back({.name = "near", .scale = {2_cells, one_cell}, .pin_at = pin_at(52)});
}

}  // namespace sidelong
