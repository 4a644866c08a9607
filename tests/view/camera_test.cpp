#include "client/view/camera.hpp"

#include "client/view/layout.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/property.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

constexpr double tick_seconds = 1.0 / ticks_per_second;
constexpr Vec2 default_extent{32, 18};

// Returns a level with a floor at height 12, and a tower 30 cells high at its left end.
LevelPtr plain_with_tower() {
  AsciiRows rows(60, std::string(300, '.'));
  for (std::size_t row = 18; row < rows.size(); ++row) rows[row].replace(0, 4, "####");
  for (std::size_t row = 48; row < rows.size(); ++row) rows[row].assign(300, '#');
  rows[47][40] = 'S';
  rows[47][290] = 'o';
  Level level = ascii_level(rows);
  add_layer(level, {0.5, 1}, {24, 13}, {"o...o", ".....", ".....", "..---"});
  return share_level(level);
}

// Plays `ticks` ticks, and returns the view camera's centre after each.
std::vector<Vec2> camera_path(RenderedRound& round, ViewCamera& camera, Keys keys, int ticks,
                              Vec2 extent = default_extent) {
  std::vector<Vec2> centres;
  round.hold(0, keys);
  for (; ticks > 0; --ticks) {
    round.advance();
    camera.follow(*round.level, round.frame().players[0], extent, tick_seconds);
    centres.push_back(camera.centre());
  }
  return centres;
}

TEST(Camera, LooksAheadOfARunner) {
  RenderedRound round(plain_with_tower(), ModeId::coop, 1);
  ViewCamera camera;
  round.put(0, {100, 12.5});
  for (const Keys keys : {key::right, key::left}) {
    const double centre = camera_path(round, camera, keys, 150).back().x;
    EXPECT_GT((centre - round.frame().players[0].position.x) * direction_of(keys), 2.5);
  }
}

TEST(Camera, HoldsItsHeightThroughAFullJump) {
  RenderedRound round(plain_with_tower(), ModeId::coop, 1);
  ViewCamera camera;
  const double height = camera_path(round, camera, 0, 5).back().y;
  for (const Vec2 centre : camera_path(round, camera, key::jump, 20)) EXPECT_NEAR(centre.y, height, 1e-6);
  ASSERT_GT(round.frame().players[0].position.y, 15.5);
  for (const Vec2 centre : camera_path(round, camera, key::jump, 60)) EXPECT_NEAR(centre.y, height, 0.01);
}

TEST(Camera, ShowsTheLandingSpotWellBeforeALongFallEndsInEveryLayout) {
  for (const auto& [players, split] :
       {std::pair{1, Split::stacked}, {2, Split::stacked}, {2, Split::side_by_side}, {4, Split::stacked}}) {
    const Vec2 size = split_window({1280, 720}, players, split)[0].size();
    const Vec2 extent = size / follow_zoom(size);
    RenderedRound round(plain_with_tower(), ModeId::coop, 1);
    round.put(0, {2.5, 42.5});
    ViewCamera camera;
    int ticks_in_sight = 0;
    while (round.frame().players[0].position.y > 12.5) {
      const Rect view = Rect::around(camera_path(round, camera, key::right, 1, extent).back(), extent);
      ASSERT_TRUE(view.contains(round.frame().players[0].position));
      if (view.y < 12) ++ticks_in_sight;
    }
    EXPECT_GE(ticks_in_sight, ticks_per_second / 2) << players;
  }
}

TEST(Camera, StopsAtTheLevelsSidesAndCutsToAFarRespawn) {
  RenderedRound round(plain_with_tower(), ModeId::coop, 1);
  ViewCamera camera;
  round.put(0, {299.5, 12.5});
  EXPECT_EQ(camera_path(round, camera, key::right, 30).back().x, 300 - default_extent.x / 2);
  round.put(0, {40, 12.5});
  EXPECT_TRUE(camera.follow(*round.level, round.frame().players[0], default_extent, tick_seconds));
  EXPECT_NEAR(camera.centre().x, 40, 0.01);
}

TEST(Camera, AWholeMapFitsItsViewportAtAnyAngle) {
  const LevelPtr level = plain_with_tower();
  check_property(200, [&] {
    const Rect viewport{10, 20, 1.0 * *rc::gen::inRange(100, 4000), 1.0 * *rc::gen::inRange(100, 2200)};
    const Projection view =
        whole_map(*level, viewport, *rc::gen::arbitrary<bool>(), *rc::gen::inRange(0, 700) / 100.0);
    const Rect shown = view.to_screen().bounds_of({0, 0, 300, 60});
    RC_ASSERT(length(shown.centre() - viewport.centre()) < 1e-6);
    RC_ASSERT(std::abs(std::max(shown.width / viewport.width, shown.height / viewport.height) - 1) < 1e-9);
  });
}

TEST(Refresh, CameraAndRunnerStepEvenlyAtEveryRateAndTheWorldIsTheSame) {
  std::vector<std::uint64_t> hashes;
  std::vector<double> ends;
  for (const int hertz : {60, 75, 144, 165, 240}) {
    RenderedRound round(plain_with_tower(), ModeId::coop, 1);
    round.hold(0, key::right);
    ViewCamera camera;
    const double even_step = rules_1.run_speed.to_double() * ticks_per_second / hertz;
    Vec2 last;  // the camera's x and the runner's x
    for (int shown = 1; shown <= 5 * hertz; ++shown) {
      const double now = 1.0 * shown * ticks_per_second / hertz;
      while (round.world.tick < now) round.advance();
      const Frame frame = round.frame(now - round.world.tick + 1);
      camera.follow(*round.level, frame.players[0], default_extent, 1.0 / hertz);
      const Vec2 here{camera.centre().x, frame.players[0].position.x};
      if (shown > 4 * hertz) {
        ASSERT_LT(length(here - last - Vec2{even_step, even_step}), even_step / 500) << hertz;
      }
      last = here;
    }
    hashes.push_back(hash_of(round.world));
    ends.push_back(camera.centre().x);
  }
  EXPECT_EQ(std::ranges::count(hashes, hashes[0]), 5);
  EXPECT_LT(std::ranges::max(ends) - std::ranges::min(ends), 0.01);
}

TEST(Split, ThreePlayersGetEqualViewsAMapWithStandingsAndNoBarePixel) {
  for (const Cell window : {Cell{1280, 720}, Cell{1366, 768}, Cell{801, 451}}) {
    const std::vector<Rect> cells = split_window(window, 3, Split::side_by_side);
    ASSERT_EQ(cells.size(), 4);
    for (const Rect& cell : cells) EXPECT_EQ(cell.size(), cells[0].size());
    RenderedRound round(plain_with_tower(), ModeId::coop, 3);
    round.window = window;
    EXPECT_TRUE(is_covered(round.picture()));
    for (const char* name : {"Sky", "Amber", "Mint"})
      EXPECT_TRUE(says(round.canvas.scene(), name, cells[3])) << name;
  }
}

TEST(Split, TwoViewsSitSideBySideOrStacked) {
  EXPECT_EQ(split_window({1280, 720}, 2, Split::side_by_side)[1], (Rect{641, 0, 639, 720}));
  EXPECT_EQ(split_window({1280, 720}, 2, Split::stacked)[1], (Rect{0, 361, 1280, 359}));
}

TEST(Split, EveryViewIsCoveredWhereverItLooksAndHoweverItIsTurned) {
  for (const char* theme : {"dusk", "meadow", "night", "cave"}) {
    Level level = *plain_with_tower();
    level.theme = theme;
    RenderedRound round(share_level(level), ModeId::coop, 1);
    check_property(25, [&] {
      round.window = {*rc::gen::inRange(150, 330), *rc::gen::inRange(100, 200)};
      round.options.view =
          *rc::gen::element(ViewMode::follow, ViewMode::follow, ViewMode::fit, ViewMode::stretch);
      round.options.rotate_degrees = *rc::gen::element(0, 0, 0, 17, 90, 200);
      round.put(0, {*rc::gen::inRange(0, 3000) / 10.0, *rc::gen::inRange(0, 700) / 10.0});
      RC_ASSERT(is_covered(round.picture()));
    });
  }
}

TEST(Split, NoLayoutSizeOrViewChangesTheSimulation) {
  const auto hashes = [](Cell window, Split split, ViewMode view) {
    RenderedRound round(plain_with_tower(), ModeId::coop, 2);
    round.window = window;
    round.options.split = split;
    round.options.view = view;
    Random random{5};
    std::vector<std::uint64_t> each_tick;
    for (int tick = 0; tick < 150; ++tick) {
      if (tick % 10 == 0) round.hold(tick / 10 % 2, (random.between(0, 63) & ~key::left) | key::right);
      round.play(1);
      each_tick.push_back(hash_of(round.world));
    }
    return each_tick;
  };
  const auto expected = hashes({640, 360}, Split::side_by_side, ViewMode::follow);
  for (const Split split : {Split::side_by_side, Split::stacked}) {
    for (const ViewMode view : {ViewMode::follow, ViewMode::fit, ViewMode::stretch}) {
      for (const Cell window : {Cell{1366, 768}, Cell{300, 500}})
        EXPECT_EQ(hashes(window, split, view), expected);
    }
  }
}

TEST(Parallax, OnePlayersRunLeavesAFarPlayersViewPixelIdentical) {
  RenderedRound round(plain_with_tower(), ModeId::coop, 2);
  round.options.reduced_motion = true;
  round.options.hud = false;
  round.put(0, {150, 12.5});
  round.put(1, {50, 12.5});
  round.play(150);
  const Image before = round.picture();
  round.hold(0, key::right);
  round.play(90);
  const Image after = round.picture();
  const std::vector<Rect> cells = split_window(round.window, 2, Split::side_by_side);
  EXPECT_GT(differences(before, after, cells[0]).size(), 10'000);
  EXPECT_EQ(differences(before, after, cells[1]).size(), 0);
}

}  // namespace
}  // namespace sidelong
