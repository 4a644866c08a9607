#include "tests/bot/courses.hpp"

#include "shared/math/random.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong::courses {
namespace {

// The chasm, from x = 30 to 52, is too wide to leap.
Level chasm(char prize) {
  AsciiRows rows(14, std::string(64, ' '));
  rows[12][2] = 'S';
  rows[12][60] = prize;
  rows[13] = std::string(30, '#') + std::string(22, ' ') + std::string(12, '#');
  return ascii_level(rows);
}

Level far_platform() {
  Level level = chasm('G');
  add_layer(level, {0.5, 1}, {34, 0}, {"---"});
  return level;
}

Level near_platform() {
  Level level = chasm('o');
  add_layer(level, {2, 1}, {52, 0}, {"####"});
  return level;
}

// The platform is high enough only when pinned from the tower, and both leaps are near the limit.
Level raised_platform() {
  AsciiRows rows(30, std::string(60, ' '));
  rows[29] = std::string(24, '#') + std::string(24, ' ') + std::string(12, '#');
  rows[28][2] = 'S';
  for (int step = 0; step < 4; ++step) rows[26 - 3 * step].replace(16, 6, "------");
  rows[14].replace(48, 12, std::string(12, '#'));
  rows[13][56] = 'G';
  Level level = ascii_level(rows);
  add_layer(level, {0.5, 0.5}, {26, 6}, {"---"});
  return level;
}

Level curtain_of_spikes() {
  Level level = ascii_level({"##############################",  //
                             "#                            #",  //
                             "# S                        G #",  //
                             "##############################"});
  add_layer(level, {2, 1}, {40, 1}, {"^", "^"});
  return level;
}

Level coin_in_rock() {
  Level level = ascii_level({"##############################",  //
                             "#               ##############",  //
                             "#               ##############",  //
                             "# S             ##############",  //
                             "##############################"});
  add_layer(level, {0.5, 1}, {11, 2}, {"o"});
  return level;
}

Level pinned_spring() {
  AsciiRows rows(14, std::string(64, ' '));
  rows[12][2] = 'S';
  rows[12][60] = 'G';
  rows[13] = std::string(30, '#') + std::string(24, ' ') + std::string(10, '#');
  Level level = ascii_level(rows);
  add_layer(level, {0.5, 1}, {34, 0}, {"JJ"});
  return level;
}

Level chimney() {
  AsciiRows rows{"#          ", "#        G ", "#   #######"};
  rows.insert(rows.end(), 14, "#   #######");
  rows.insert(rows.end(), {"#        S#", "###########"});
  return ascii_level(rows);
}

Level spring_and_bridge() {
  return ascii_level({"                                      ",  //
                      "       ##==================######===##",  //
                      "                                #   # ",  //
                      "                                #   # ",  //
                      "                                #   # ",  //
                      "                                # G # ",  //
                      "S   J                           ##### ",  //
                      "######                                "});
}

Level saw_corridor() {
  Level level = ascii_level({"##########################################",  //
                             "#S                                      G#",  //
                             "#######  #######################  ########",  //
                             "##########################################"});
  for (int x = 12; x < 30; x += 4) {
    const Motion motion = travel_along({{}, {{}, 6_cells}}, Fixed::whole(x / 3));
    level.things.push_back({ThingKind::saw, 0, Box::around(centre_of({x, 2}), {2_cells, 2_cells}), motion});
  }
  prepare_level(level);
  return level;
}

Level two_pits() {
  AsciiRows rows{"               S                ", "     ######################     "};
  rows.insert(rows.end(), 12, "                                ");
  rows.insert(rows.end(), {" o                            o ", "#####                      #####"});
  return ascii_level(rows);
}

// `rows` are counted from the bottom.
void add_obstacle(AsciiRows& rows, int x, int kind) {
  if (kind == 0) rows[3].replace(x, 8, 8, ' ');
  if (kind == 1) rows[4].replace(x, 5, 5, '^');
  if (kind == 2) rows[4][x] = 'E';
  for (int y = 4; kind == 3 && y < 7; ++y) rows[y].replace(x, 3, 3, '#');
  if (kind < 4) return;
  rows[4][x] = 'J';
  for (int y = 4; y < 10; ++y) rows[y].replace(x + 4, 3, 3, '#');
}

// The platform is at the far side when the player arrives.
Level shuttle() {
  Level level = chasm('G');
  add_mover(level, ThingKind::moving_platform, {46, 0}, {3, 1}, {{-13, 0}}, 3);
  return level;
}

Level lift() {
  AsciiRows rows(24, std::string(30, ' '));
  rows[3][27] = 'G';
  rows[4].replace(20, 10, 10, '#');
  rows[22][2] = 'S';
  rows[23] = std::string(30, '#');
  Level level = ascii_level(rows);
  add_mover(level, ThingKind::moving_solid, {15, 18}, {3, 1}, {{0, -16}}, 4);
  return level;
}

Level behind_a_door(const std::string& corridor) {
  const std::string wall(corridor.size(), '#');
  Level level = ascii_level({wall, wall, wall, "#", "#", corridor, wall});
  add_mover(level, ThingKind::door, {20, 1}, {1, 3}, {{0, 3}}, 3);
  return level;
}

}  // namespace

Level two_shuttles() {
  AsciiRows rows(12, std::string(70, ' '));
  rows[8][2] = 'S';
  rows[8][66] = 'G';
  rows[9] = std::string(10, '#') + std::string(50, ' ') + std::string(10, '#');
  Level level = ascii_level(rows);
  add_mover(level, ThingKind::moving_solid, {12, 2}, {3, 1}, {{17, 0}}, 4);
  add_mover(level, ThingKind::moving_platform, {36, 3}, {2, 1}, {{18, 0}}, 5);
  return level;
}

Level arena() {
  Level level =
      ascii_level({"   o                                o   ",  //
                   " ------      ----      ----      ------ ", "", "                    L                   ",
                   "    --------------------------------    ", "", "o   S                              S   o",
                   "########################################"});
  add_lantern_layer(level, {0.5, 0}, {18, 6}, {"----"});
  return level;
}

Level ferry() {
  Level level = ascii_level({"############################################################",  //
                             "", "", "S   L                                                   G   ",
                             "######################################################----##", "",
                             "                                                      ----  ", "",
                             " S                                 _                        ",
                             "######                          ############################",
                             "######                          ############################"});
  add_lantern_layer(level, {0.5, 0}, {6, 1}, {"###"});
  add_mover(level, ThingKind::door, {50, 7}, {1, 3}, {{0, 3}}, 6);
  return level;
}

Level long_race(int width, int height, bool pin_gaps) {
  AsciiRows rows(height, std::string(width, ' '));
  rows[3] = std::string(width, '#');
  Random random{1};
  for (int x = 10; x < width - 20; x += 14) {
    if (!pin_gaps || x % 100 < 42) add_obstacle(rows, x, random.between(0, 4));
  }
  AsciiRows far{std::string(width, ' ')};
  for (int x = 70; pin_gaps && x + 26 < width; x += 100) {
    rows[3].replace(x, 22, 22, ' ');
    rows[4][x - 18] = 'C';
    far[0].replace(x / 2 + 19, 3, "---");
  }
  rows[4][2] = 'S';
  rows[4][width - 3] = 'G';
  std::ranges::reverse(rows);
  Level level = ascii_level(rows);
  if (pin_gaps) add_layer(level, {0.5, 1}, {0, 3}, far);
  return level;
}

Level one_way_drop() {
  AsciiRows rows{"o                          S    ", "############################# ##"};
  rows.insert(rows.end(), 3, "                                ");
  rows.insert(rows.end(), {"                             o  "});
  rows.insert(rows.end(), 7, "                                ");
  rows.insert(rows.end(), {"       o     E                  ", std::string(32, '#')});
  return ascii_level(rows);
}

Level enemy_floor(int width) {
  AsciiRows rows(12, std::string(width, ' '));
  rows[11] = std::string(width, '#');
  for (int x = 10; x < width - 4; x += 4) rows[10][x] = 'E';
  rows[10][1] = 'S';
  rows[10][width - 2] = 'o';
  return ascii_level(rows);
}

Level coin_hall(int width) {
  AsciiRows rows(14, std::string(width, ' '));
  rows[13] = std::string(width, '#');
  for (int x = 2; x + 6 < width; x += 8) {
    for (int floor = 0; floor < 3; ++floor) {
      rows[10 - 3 * floor].replace(x + floor, 4, "----");
      rows[9 - 3 * floor][x + floor + 1] = 'o';
    }
  }
  rows[12][width / 2] = 'S';
  return ascii_level(rows);
}

std::vector<Course> all() {
  return {{"far_platform", far_platform, ModeId::race, true},
          {"near_platform", near_platform, ModeId::coop, true},
          {"raised_platform", raised_platform, ModeId::race, true},
          {"curtain_of_spikes", curtain_of_spikes, ModeId::race, true},
          {"coin_in_rock", coin_in_rock, ModeId::coop, true},
          {"pinned_spring", pinned_spring, ModeId::race, true},
          {"three_pins", [] { return long_race(300, 60, true); }, ModeId::race, true},
          {"long_race", [] { return long_race(300, 60); }},
          {"chimney", chimney},
          {"spring_and_bridge", spring_and_bridge},
          {"saw_corridor", saw_corridor},
          {"shuttle", shuttle},
          {"two_shuttles", two_shuttles},
          {"lift", lift},
          {"lever_and_door", [] { return behind_a_door("#/        S               G"); }},
          {"plate_and_door", [] { return behind_a_door("#S        _               G"); }},
          {"coin_and_door", [] { return behind_a_door("#/   o    S               o"); }, ModeId::coop},
          {"one_way_drop", one_way_drop, ModeId::coop},
          {"two_pits", two_pits, ModeId::coop},
          {"hundred_coins", [] { return coin_hall(280); }, ModeId::coop}};
}

}  // namespace sidelong::courses
