#include "tests/support/extreme_levels.hpp"

#include "shared/level/limits.hpp"

namespace sidelong {
namespace {

constexpr Box everywhere{{limits::min_coordinate, limits::min_coordinate},
                         {limits::max_coordinate, limits::max_coordinate}};

Level with(Level level, const std::vector<Thing>& things) {
  level.things.insert(level.things.end(), things.begin(), things.end());
  prepare_level(level);
  return level;
}

Level small_room() { return ascii_level({"         #oG", "S   E  S ###", "###====#####"}); }

Level widest_level() {
  const std::string gap(limits::level_side - 12, ' ');
  Level level = ascii_level({"oG#" + gap + "J  S     ", std::string(limits::level_side, '#')});
  add_layer(level, {4, 4}, {4 * (limits::level_side - 8), 4}, {"#=-J o^ ##==--JJ"});
  add_layer(level, {0.25, 0.25}, {limits::level_side / 4.0 - 3, 0.5}, {"-=J"});
  return level;
}

// Every spawn and checkpoint is far outside, over no floor.
Level outlying_starts() {
  const Box corner{{23'000_cells, 23'000_cells}, everywhere.high};
  return with(ascii_level({"oG"}), {{ThingKind::spawn, 0, corner},
                                    {ThingKind::spawn, 0, everywhere},
                                    {ThingKind::checkpoint, 0, everywhere}});
}

// One tick takes more coins than one message holds.
Level heap_of_coins() {
  return with(small_room(),
              std::vector<Thing>(600, {ThingKind::coin, 0, Box::around({2.5_cells, 1.5_cells}, coin_size)}));
}

// The layers move as far and as fast as they can, and carry the bearers of each other's lanterns.
Level flinging_lanterns() {
  Level level =
      ascii_level({"oG o" + std::string(limits::level_side - 4, ' '), "SL SL_SL/SLJ C", "##############"});
  for (std::uint8_t lantern = 0; lantern < limits::lanterns; ++lantern)
    add_lantern_layer(level, {-2, lantern % 2 ? -2.0 : 1.0}, {0, 0.25 * lantern}, {"#-#-#J#-#-#-#-#-"},
                      lantern);
  add_mover(level, ThingKind::door, {-256, 0}, {256, 256}, {{4000, 0}}, 120);
  return level;
}

// A platform takes the spawn's floor to the ceiling and beyond, and another sweeps the level.
Level runaway_platforms() {
  Level level = ascii_level({"oG  o", " SL  ", "     "});
  add_mover(level, ThingKind::moving_platform, {-10, 0}, {30, 1}, {{0, 20'000}}, 120);
  add_mover(level, ThingKind::moving_solid, {-200, -100}, {100, 256}, {{400, 0}}, 120);
  return level;
}

}  // namespace

Level tall_spring_level() {
  AsciiRows rows(limits::level_side, "    ");
  rows[1] = " S  ";
  rows[2] = "####";
  rows.back() = "oG";
  const Box spring{{{}, Fixed::whole(limits::level_side - 2)},
                   {4_cells, Fixed::whole(limits::level_side + 300)}};
  return with(ascii_level(rows), {{ThingKind::spring, 0, spring}});
}

std::vector<Level> extreme_levels() {
  const Motion across_everything = travel_along({{}, {23'000_cells, 23'000_cells}}, 120_cells);
  return {tall_spring_level(),
          widest_level(),
          outlying_starts(),
          heap_of_coins(),
          flinging_lanterns(),
          runaway_platforms(),
          ascii_level({"o", "G", "#", "S"}),
          ascii_level({"#####", "#####", "##S##", "#####", "#####", "oG###"}),
          with(small_room(), {{ThingKind::spring, 0, everywhere}}),
          with(small_room(), {{ThingKind::hazard, 0, everywhere}}),
          with(small_room(), {{ThingKind::coin, 0, everywhere}, {ThingKind::enemy, 0, everywhere}}),
          with(small_room(), {{ThingKind::saw, 0, {{}, {64_cells, 64_cells}}, across_everything}})};
}

}  // namespace sidelong
