#include <gtest/gtest.h>

#include "client/assets/lantern_figures.hpp"
#include "client/assets/thing_figures.hpp"
#include "client/view/framing.hpp"
#include "client/view/sign_icons.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

Level open_field() {
  AsciiRows rows(24, std::string(200, '.'));
  rows[22][2] = 'S';
  rows[22][198] = 'G';
  rows[22][190] = 'o';
  rows[22][60] = rows[22][150] = '^';
  rows[23].assign(200, '#');
  return ascii_level(rows);
}

// Returns the field with a near pier that covers x = 101 to 123 for a player at x = 100.
Level field_with_pier() {
  Level level = open_field();
  add_layer(level, {2, 1}, {201, 3}, {std::string(22, '-')});
  return level;
}

TEST(Framing, ATwoPlayerViewShowsBothEndsOfALongPierAndIsAsBeforeElsewhere) {
  RenderedRound round(share_level(field_with_pier()), ModeId::coop, 2);
  round.window = {1280, 720};
  round.put(0, {30, 1.5});
  round.draw();
  const auto seen_x = [&](double pixel) { return round.view.point_in_world({pixel, 360})->position.x; };
  EXPECT_NEAR(seen_x(638) - seen_x(0), 24, 0.1);
  round.put(0, {100, 1.5});
  for (int i = 0; i < 16; ++i) round.draw(0.25);
  EXPECT_LT(seen_x(0), 96);
  EXPECT_GT(seen_x(638), 124);
}

TEST(Framing, ABearerSeesTheLedgeFarUnderThem) {
  AsciiRows rows(70, std::string(100, '.'));
  rows[38].replace(50, 9, "S...L...G");
  rows[39].assign(100, '#');
  Level level = ascii_level(rows);
  add_lantern_layer(level, {1, 0}, {52, 15}, {"#####"});
  RenderedRound round(share_level(level), ModeId::journey, 2);
  round.window = {1280, 720};
  const auto seen_y = [&](double pixel) {
    for (int i = 0; i < 16; ++i) round.draw(0.25);
    return round.view.point_in_world({320, pixel})->position.y;
  };
  EXPECT_GT(seen_y(719), 20);
  round.put(0, {54.5, 31.5});
  round.advance(2);
  ASSERT_TRUE(round.player(0).grip.bears);
  EXPECT_LT(seen_y(719), 14);
  EXPECT_GT(seen_y(0), 39);
}

TEST(Framing, WidensGentlyAndNotAtAllOnTheWayWithReducedMotion) {
  for (const bool is_reduced : {false, true}) {
    RenderedRound round(share_level(field_with_pier()), ModeId::coop, 1);
    Framing framing;
    std::vector<double> widths;
    for (int frame = 0; frame < 240; ++frame) {
      round.put(0, {70 + frame / 6.0, 1.5});
      framing.follow(round.frame(), round.frame().players[0], {24, 27}, 1.0 / 60, is_reduced);
      EXPECT_LE(std::abs(framing.widening() - (widths.empty() ? framing.widening() : widths.back())), 0.015);
      widths.push_back(framing.widening());
    }
    EXPECT_EQ(widths.front(), is_reduced ? 1.5 : 1);
    EXPECT_GT(widths.back(), 1.4);
  }
}

TEST(Signs, AreWholeAndReadableInAQuarterOf720pAtEveryTextSize) {
  Level level = open_field();
  level.signs.push_back(
      {{100_cells, 6_cells}, "First hold {pin} and then walk over the long pier to the end"});
  RenderedRound round(share_level(level), ModeId::coop, 4);
  round.window = {1280, 720};
  const Rect first_view{0, 0, 639, 359};
  for (const double scale : {1.0, 1.5}) {
    round.options.text_scale = scale;
    for (const double x : {85.0, 100.0, 115.0}) {
      round.put(0, {x, 1.5});
      round.view.cut();
      const Scene& scene = round.draw();
      for (const std::string_view word : {"First", "walk", "over", "end"}) {
        const auto run = std::ranges::find(scene.texts, word, &TextRun::text);
        ASSERT_NE(run, scene.texts.end()) << word;
        EXPECT_TRUE(first_view.contains(run->box.low()) && first_view.contains(run->box.high())) << word << x;
        EXPECT_GE(run->box.width + 0.5, round.canvas.text_width(word, {.size = 15 * scale})) << word;
      }
    }
  }
}

TEST(Signs, AHintAppearsOnlyAfterItsNumberOfDeathsNearIt) {
  Level level = open_field();
  level.signs.push_back({{56_cells, 6_cells}, "Jump!", 2});
  RenderedRound round(share_level(level), ModeId::race, 2);
  round.options.followed.resize(1);
  const auto is_shown_after_death = [&](PlayerId player, double x) {
    round.put(player, {x - 2, 1.5});
    round.play(2);
    round.put(player, {x, 1.5});
    round.play(1);
    round.advance(160);
    round.put(0, {55, 1.5});
    return says(round.draw(), "Jump!");
  };
  EXPECT_FALSE(is_shown_after_death(0, 60.5));
  EXPECT_FALSE(is_shown_after_death(0, 150.5));
  EXPECT_FALSE(is_shown_after_death(1, 60.5));
  EXPECT_TRUE(is_shown_after_death(0, 60.5));
}

TEST(Signs, ShowTheShapeBesideAWordThatNamesOneInTheLevel) {
  Level level = field_with_pier();
  EXPECT_EQ(sign_icon_for(level, "Pink").value().figure, &depth_slab_figure);
  for (const char* word : {"blue", "stars", "pinky"}) EXPECT_FALSE(sign_icon_for(level, word)) << word;
  add_layer(level, {0.5, 1}, {}, {"#"});
  EXPECT_NE(sign_icon_for(level, "blue,").value().variant, sign_icon_for(level, "diamonds").value().variant);
  EXPECT_EQ(sign_icon_for(ascii_level({"S.L.L.G"}), "Moons!").value().variant, 1);
}

TEST(Opening, GoCoversNobody) {
  RenderedRound round(share_level(open_field()), ModeId::rush, 2);
  round.options.followed.resize(1);
  round.options.reduced_motion = true;
  round.world.tick = 10;
  const Scene& scene = round.draw();
  const auto go = std::ranges::find(scene.texts, "Go!", &TextRun::text);
  ASSERT_NE(go, scene.texts.end());
  const Vec2 pixel = go->box.centre();
  round.put(1, round.view.point_in_world(pixel)->position);
  const Image with_hud = round.picture();
  round.options.hud = false;
  EXPECT_TRUE(differences(with_hud, round.picture(), Rect::around(pixel, {12, 12})).empty());
}

// Returns which pixels of a figure are brighter than its mean. That pattern needs no colour vision.
Image pattern_of(const Figure& figure, int variant, Vec2 centre) {
  Canvas canvas;
  canvas.begin({20, 20});
  canvas.fill(canvas.bounds(), palette::ink);
  Pen::upright(canvas, {10, 10}, 20).draw(figure, variant, Transform::moving(-centre));
  Image picture = rasterise(canvas.scene());
  const auto brightness = [](Colour pixel) { return pixel.r + pixel.g + pixel.b; };
  int total = 0;
  for (const Colour pixel : picture.pixels) total += brightness(pixel);
  for (Colour& pixel : picture.pixels) pixel = brightness(pixel) * 400 > total ? white : black;
  return picture;
}

TEST(Shapes, TellDepthsLanternsAndHazardsApartWithoutColour) {
  std::vector<Image> patterns{pattern_of(spikes_figure, 0, {}), pattern_of(burr_figure, 0, {})};
  for (const Depth depth : {Depth::far, Depth::near})
    patterns.push_back(pattern_of(depth_slab_figure, depth_slab_variant(0, depth, false, false), {0.5, 0.5}));
  for (int lantern = 0; lantern < 4; ++lantern)
    patterns.push_back(pattern_of(lantern_slab_figure,
                                  lantern_slab_variant(0, lantern, SlabLook::resting, false), {0.5, 0.5}));
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j)
      EXPECT_GT(differences(patterns[i], patterns[j]).size(), 20) << i << " and " << j;
  }
}

}  // namespace
}  // namespace sidelong
