#include "client/view/depth.hpp"

#include "client/view/camera.hpp"
#include "shared/sim/touches.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/support/property.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

// Generates a number in a range. RapidCheck's ranges grow from their low end, so it asks for the full size.
double any_between(double low, double high) {
  return std::lerp(low, high, *rc::gen::resize(100, rc::gen::inRange(0, 1 << 20)) / 1048576.0);
}

FixedVec any_point(double low, double high) {
  return to_fixed_vec({any_between(low, high), any_between(low, high)});
}

Body any_body() {
  Body body{.position = any_point(0, 2000), .pinned = *rc::gen::arbitrary<bool>()};
  if (body.pinned) body.pin = body.position + any_point(-40, 40);
  return body;
}

FramePlayer shown(const Body& body) {
  return {.position = to_vec2(body.position), .rule_camera = to_vec2(body.rule_camera())};
}

// Returns a level with one thing on one depth layer, close to where `body` is relative to that layer.
Level level_near(const Body& body) {
  Level level{.layers = {{}, {.scale = any_point(0.25, 4)}}};
  const ThingKind kind =
      *rc::gen::element(ThingKind::coin, ThingKind::hazard, ThingKind::spring, ThingKind::enemy);
  level.things.push_back({kind, 1,
                          Box::around(body.centre_in(level.layers[1]) + any_point(-2, 2), any_point(0.3, 3)),
                          travel_along({{}, any_point(-1, 1)}, 2_cells)});
  return level;
}

TEST(Depth, WhatOverlapsOnScreenIsWhatTouchesInTheSimulation) {
  std::array<int, 2> verdicts{};
  check_property(3000, [&] {
    const Body body = any_body();
    const Level level = level_near(body);
    const Tick tick = *rc::gen::inRange(0, 500);
    const FramePlayer viewer = shown(body);
    const Projection view{
        {any_between(0, 2000), any_between(0, 1000), any_between(200, 3840), any_between(200, 2160)},
        viewer.position + to_vec2(any_point(-30, 30)),
        to_vec2(any_point(2, 200))};
    const auto overlaps = [&](double margin) {
      const Rect own = view.to_screen().bounds_of(Rect::around(viewer.position, {1, 1}).grown(margin));
      return own.overlaps(view.to_screen().bounds_of(drawn_box(level, level.things[0], tick, &viewer)));
    };
    // The simulation rounds by a few of its units, far less than a pixel.
    constexpr double rounding = 8.0 / Fixed::units_per_cell;
    const bool verdict = touches(body, level.layers[1], level.things[0], tick);
    RC_ASSERT(overlaps(verdict ? rounding : -rounding) == verdict);
    ++verdicts[verdict ? 1 : 0];
  });
  EXPECT_GT(std::ranges::min(verdicts), 500);
}

TEST(Depth, AnEchoIsAsFarFromAThingAsItsOwnPlayerSeesThemselves) {
  check_property(2000, [] {
    const Body body = any_body();
    const Level level = level_near(body);
    const FramePlayer player = shown(body);
    const FramePlayer viewer = shown(any_body());
    const Vec2 own_offset = player.position - drawn_box(level, level.things[0], 7, &player).centre();
    const Vec2 echo_offset = echo_position(level.layers[1], player, &viewer) -
                             drawn_box(level, level.things[0], 7, &viewer).centre();
    RC_ASSERT(length(own_offset - echo_offset) < 1e-6);
  });
}

TEST(Depth, AWholeMapShowsThingsWhereAFollowingCameraMeetsThem) {
  const Level level{.layers = {{}, {.scale = to_fixed_vec({2, 0.5})}},
                    .things = {{ThingKind::coin, 1, Box::around({500_cells, 10_cells}, coin_size)}}};
  EXPECT_EQ(drawn_box(level, level.things[0], 0, nullptr), Rect::around({250, 20}, to_vec2(coin_size)));
}

Level long_floor() {
  AsciiRows rows(12, std::string(120, '.'));
  rows[10][2] = 'S';
  rows[10][118] = 'o';
  rows[11].assign(120, '#');
  return ascii_level(rows);
}

// Returns the centre of the pixels that change when the level's last thing is taken.
Vec2 last_thing_on_screen(RenderedRound& round) {
  const Image with = round.picture();
  round.world.shared_level_state.set({.thing = static_cast<ThingId>(round.level->things.size() - 1)});
  return middle_of(differences(with, round.picture()));
}

TEST(Depth, ACoinIsPaintedWhereTheRuleCameraPutsItWhateverTheViewCameraDoes) {
  for (const Keys keys : {key::right, static_cast<Keys>(key::right | key::pin)}) {
    const auto run = [&](const Level& level) {
      auto round = std::make_unique<RenderedRound>(share_level(level), ModeId::coop, 1);
      round->options.reduced_motion = true;
      round->options.hud = false;
      round->put(0, {20, 1.5});
      round->hold(0, keys);
      round->play(45);
      return round;
    };
    Level deep = long_floor();
    add_layer(deep, {2, 1}, {53, 6}, {"o"});
    const auto deep_round = run(deep);
    Level flat = long_floor();
    add_layer(flat, {1, 1},
              drawn_position({53, 6}, {2, 1}, to_vec2(deep_round->player(0).body.rule_camera())), {"o"});
    EXPECT_LT(length(last_thing_on_screen(*deep_round) - last_thing_on_screen(*run(flat))), 1.5);
  }
}

TEST(Depth, AnEchoShowsOnlyWhileItsPlayerIsOnTheLayer) {
  Level level = long_floor();
  add_layer(level, {0.5, 1}, {20, 4}, {"###"});
  RenderedRound round(share_level(level), ModeId::coop, 2);
  round.options.followed.resize(1);
  round.options.hud = false;
  round.put(0, {16, 1.5});
  const auto stand = [&](double x, double y = 5.5) {
    round.player(1).body = {.position = to_fixed_vec({x, y}), .pinned = true, .pin = {100_cells, 1.5_cells}};
    round.before = round.world;
    return echo_strength(level.layers[1], round.frame().players[1]);
  };
  EXPECT_EQ(stand(71.5, 3.5), 0);  // under it
  EXPECT_EQ(stand(69, 4.5), 0);    // beside it
  EXPECT_EQ(stand(71.5, 8), 0);    // high above it
  EXPECT_EQ(stand(60), 0);
  const Image without = round.picture();
  EXPECT_EQ(stand(71.5), 1);
  // The viewer sees that platform's middle at 21.5 + 16 / 2.
  const Vec2 echo =
      round.view
          .point_in_world(middle_of(differences(without, round.picture(), round.on_screen({28.5, 5, 2, 2}))))
          ->position;
  EXPECT_LT(length(echo - Vec2{29.5, 5.8}), 0.3);
}

}  // namespace
}  // namespace sidelong
