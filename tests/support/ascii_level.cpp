#include "tests/support/ascii_level.hpp"

#include <map>

#include "shared/level/patrol.hpp"

namespace sidelong {
namespace {

Box box_for(ThingKind kind, FixedVec centre) {
  if (kind == ThingKind::coin) return Box::around(centre, coin_size);
  if (kind == ThingKind::enemy) return Box::around(centre, enemy_size);
  Box box = Box::around(centre, body_size);
  if (kind == ThingKind::hazard || kind == ThingKind::spring) box.high.y = centre.y;
  return box;
}

}  // namespace

Level ascii_level(const AsciiRows& rows) {
  Level level{.title = "Test"};
  add_layer(level, {1, 1}, {}, rows);
  return level;
}

void add_layer(Level& level, Vec2 scale, Vec2 origin, const AsciiRows& rows) {
  const std::map<char, Tile> tiles{{'#', Tile::solid}, {'-', Tile::platform}, {'=', Tile::bridge}};
  const std::map<char, ThingKind> kinds{
      {'S', ThingKind::spawn},      {'o', ThingKind::coin},   {'E', ThingKind::enemy},
      {'^', ThingKind::hazard},     {'J', ThingKind::spring}, {'G', ThingKind::goal},
      {'C', ThingKind::checkpoint}, {'=', ThingKind::bridge}, {'L', ThingKind::lantern},
      {'_', ThingKind::plate},      {'/', ThingKind::lever}};
  const auto index = static_cast<std::uint8_t>(level.layers.size());
  const auto width = static_cast<int>(std::ranges::max(rows, {}, &std::string::size).size());
  const auto height = static_cast<int>(rows.size());
  Layer layer{
      .scale = to_fixed_vec(scale), .origin = to_fixed_vec(origin), .map = Grid<Tile>::sized(width, height)};
  for (int row = 0; row < height; ++row) {
    for (int x = 0; x < std::ssize(rows[row]); ++x) {
      const char symbol = rows[row][x];
      const Cell cell{x, height - 1 - row};
      if (tiles.contains(symbol)) layer.map.set(cell, tiles.at(symbol));
      if (!kinds.contains(symbol)) continue;
      level.rules = std::max(level.rules, traits_of(kinds.at(symbol)).min_rules);
      if (symbol == 'L') level.lantern_names.push_back(std::to_string(level.lantern_names.size()));
      level.things.push_back(
          {kinds.at(symbol), index, box_for(kinds.at(symbol), layer.origin + centre_of(cell))});
    }
  }
  level.layers.push_back(std::move(layer));
  plan_patrols(level);
  prepare_level(level);
}

void add_lantern_layer(Level& level, Vec2 follow, Vec2 origin, const AsciiRows& rows, std::uint8_t lantern) {
  const auto things_before = static_cast<ThingId>(level.things.size());
  add_layer(level, {1, 1}, origin, rows);
  level.layers.back().link = {lantern, to_fixed_vec(follow), things_before};
  prepare_level(level);
}

void add_mover(Level& level, ThingKind kind, Vec2 corner, Cell size, const std::vector<Vec2>& path,
               double cells_per_second) {
  std::vector<FixedVec> offsets(1);
  for (const Vec2 point : path) offsets.push_back(to_fixed_vec(point));
  level.rules = 2;
  level.things.push_back({kind,
                          0,
                          {to_fixed_vec(corner), to_fixed_vec(corner) + corner_of(size)},
                          travel_along(offsets, Fixed::nearest(cells_per_second))});
  prepare_level(level);
}

}  // namespace sidelong
