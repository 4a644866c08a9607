#include <gmock/gmock.h>

#include "tests/support/solo_run.hpp"

namespace sidelong {
namespace {

Level runway(int length) { return ascii_level({"S", std::string(length, '#')}); }

TEST(Depth, AnObjectAtScaleTwoIsMetInHalfTheTime) {
  const auto ticks_to_meet = [](double scale) {
    Level level = runway(520);
    add_layer(level, {scale, 1}, {499.5, 1}, {"o"});
    SoloRun run(level);
    while (run.player().score.coins == 0) run.hold(key::right);
    EXPECT_NEAR(run.x(), 500 / scale, 1);
    return run.world.tick;
  };
  EXPECT_NEAR(ticks_to_meet(2), ticks_to_meet(1) / 2.0, 2);
}

TEST(Depth, WhereYouPinDecidesWhereAFarPlatformStands) {
  for (const auto& [pinned_from, stands_at] : {std::pair(10, 25.0), std::pair(20, 30.0)}) {
    Level level = runway(60);
    add_layer(level, {0.5, 1}, {20, 1}, {"#"});
    SoloRun run(level);
    run.player().body.position.x = Fixed::whole(pinned_from);
    run.hold(key::pin | key::right, 200);
    EXPECT_EQ(run.x() + 0.5, stands_at);
    EXPECT_EQ(run.player().body.rule_camera().x, Fixed::whole(pinned_from));
  }
}

TEST(Depth, AReleasedCameraWaitsUntilTheBodyWouldBeClearAndTouchesNothingOnItsWay) {
  Level level = runway(60);
  add_layer(level, {2, 1}, {20, 1}, {"o    ##########"});
  SoloRun run(level);
  run.hold_until(key::pin | key::right, [&] { return run.x() > 14; });
  EXPECT_TRUE(run.hold(0, 30).player().body.pinned);
  run.hold_until(key::left, [&] { return !run.player().body.pinned; });
  EXPECT_NEAR(run.x(), 12, 0.3);
  EXPECT_EQ(run.player().score.coins, 0);
}

TEST(Depth, ADeathReleasesThePin) {
  SoloRun run({"S  ^", "####"});
  run.hold_until(key::pin | key::right, [&] { return run.player().status == Status::dead; });
  EXPECT_FALSE(run.player().body.pinned);
}

TEST(Depth, HazardsAndSpringsAreMetWithAScaleForEachAxis) {
  Level level = runway(60);
  add_layer(level, {0.5, 2}, {5, 3}, {"J              ^"});
  SoloRun run(level);
  run.hold_until(key::right, [&] { return run.count(EventKind::spring) > 0; });
  EXPECT_NEAR(run.x(), 9, 0.3);
  run.hold_until(key::right, [&] { return run.player().score.deaths > 0; });
  EXPECT_NEAR(run.x(), 39, 0.3);
}

TEST(Depth, APlayerStandsAndJumpsOnAPlatformOfAnyScale) {
  for (const double scale : {0.25, 0.3, 0.5, 0.77, 1.5, 3.1, 4.0}) {
    for (const char* row : {"#########", "---------"}) {
      Level level = ascii_level({"    S    ", "", "", "", "", "", "", "", "", "", "", "", ""});
      add_layer(level, {scale, scale}, {4.5 * scale - 4, 5 * scale - 1}, {row});
      SoloRun run(level);
      EXPECT_NEAR(run.hold(0, 60).y(), 5 + 0.5 / scale, 1e-3) << scale;
      EXPECT_EQ(run.hold(0, 30).hold(key::jump).count(EventKind::jump), 1) << scale;
    }
  }
}

}  // namespace
}  // namespace sidelong
