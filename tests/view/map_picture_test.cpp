#include "client/view/map_picture.hpp"

#include <gmock/gmock.h>

#include "client/canvas/pen.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr double map_zoom = 12;

Level empty_hall() {
  AsciiRows rows(10);
  rows[8] = "S.._" + std::string(35, '.') + "G";
  rows[9].assign(40, '#');
  return ascii_level(rows);
}

// Counts the pixels of an area, in cells, that differ between the pictures of two levels.
std::size_t changed_pixels(const Level& a, const Level& b, const Rect& area) {
  const Rect pixels = placed({0, a.height() * map_zoom}, {map_zoom, -map_zoom}).bounds_of(area);
  return differences(map_picture(share_level(a), {map_zoom, map_zoom}),
                     map_picture(share_level(b), {map_zoom, map_zoom}), pixels)
      .size();
}

TEST(MapPicture, ShowsADepthLayerWhereItIsMetAndWhereItIsPinned) {
  Level level = empty_hall();
  add_layer(level, {2, 1}, {36, 5}, {"########"});
  const Rect met{18, 5, 4, 1};
  const Rect pinned{26, 5, 8, 1};
  EXPECT_GT(changed_pixels(empty_hall(), level, met), 500);
  EXPECT_EQ(changed_pixels(empty_hall(), level, pinned), 0);
  level.layers[1].pin_at = {10_cells, 1.5_cells};
  EXPECT_GT(changed_pixels(empty_hall(), level, met), 500);
  EXPECT_GT(changed_pixels(empty_hall(), level, pinned), 1000);
  EXPECT_GT(changed_pixels(empty_hall(), level, {9.5, 1, 1, 1.5}), 60);
}

TEST(MapPicture, ShowsPathsWiresAndLanternsHomes) {
  Level level = empty_hall();
  add_mover(level, ThingKind::moving_platform, {4, 7}, {2, 1}, {{10, 0}}, 2);
  add_mover(level, ThingKind::door, {20, 1}, {1, 2}, {{0, 6}}, 2);
  level.things.push_back({ThingKind::lantern, 0, Box::around({30_cells, 4_cells}, body_size)});
  level.lantern_names = {"lamp"};
  prepare_level(level);
  for (const Rect& area : {Rect{9, 7, 4, 1}, Rect{20, 4, 1, 3}, Rect{10, 0, 4, 1}, Rect{29.5, 3.5, 1, 1}})
    EXPECT_GT(changed_pixels(empty_hall(), level, area), 50) << area.x;
}

TEST(MapPicture, WarnsOfWhatItCannotShow) {
  Level level = empty_hall();
  const auto omissions = [&](double zoom = map_zoom) { return map_omissions(level, {zoom, zoom}); };
  EXPECT_THAT(omissions(3), ElementsAre());
  add_layer(level, {0.5, 1}, {24, 5}, {"##o"});
  level.layers[1].name = "pier";
  EXPECT_THAT(omissions(), ElementsAre(testing::AllOf(HasSubstr("3 of the cells and things of layer 'pier'"),
                                                      HasSubstr("column 49, row 4"))));
  level.layers[1].pin_at = {10_cells, 1.5_cells};
  EXPECT_THAT(omissions(), ElementsAre());
  level.signs.push_back({{5_cells, 5_cells}, "Hello"});
  EXPECT_THAT(omissions(3), ElementsAre(HasSubstr("raise --cell")));
  level.signs[0].centre.x = 50_cells;
  EXPECT_THAT(omissions(), ElementsAre(HasSubstr("1 of the signs")));
  level.signs.clear();
  level.art.layers.push_back({.scale = {4, 1}, .sprites = {{.tile = 1, .across = {1, 0}, .up = {0, 1}}}});
  EXPECT_THAT(omissions(), ElementsAre(HasSubstr("1 of the layers of scenery")));
}

TEST(Minimap, DrawsTheCoinsThatAreLeftHoweverManyThereAre) {
  const auto round_with = [](int coin_rows) {
    AsciiRows rows(200, std::string(1000, '.'));
    for (int row = 100; row < 100 + coin_rows; ++row) rows[row].assign(1000, 'o');
    rows[20][500] = 'o';
    rows[198][0] = 'S';
    auto round = std::make_unique<RenderedRound>(share_level(ascii_level(rows)), ModeId::coop, 1);
    round->options.view = ViewMode::fit;
    round->options.hud = false;
    return round;
  };
  const auto round = round_with(40);
  const Image all = round->picture();
  EXPECT_LT(round->canvas.scene().vertices.size(), round->level->coins.size());
  round->world.shared_level_state.set({.thing = round->level->coins.front()});
  const Image without_one = round->picture();
  EXPECT_GT(differences(all, without_one).size(), 4);
  EXPECT_GT(differences(all, round_with(0)->picture()).size(), 640 * 20);
}

}  // namespace
}  // namespace sidelong
