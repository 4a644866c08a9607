#include "shared/level/parallax.hpp"

#include <gtest/gtest.h>

namespace sidelong {
namespace {

constexpr Vec2 both(double value) { return {value, value}; }

TEST(Parallax, CameraSpace) {
  EXPECT_EQ(in_camera_space(both(50), both(0), both(10)), both(50));
  EXPECT_EQ(in_camera_space(both(50), {1, 2}, both(10)), (Vec2{40, 30}));
}

TEST(Parallax, DrawnPosition) {
  EXPECT_EQ(drawn_position(both(50), both(0), both(10)), both(60));
  EXPECT_EQ(drawn_position(both(50), {1, 2}, both(10)), (Vec2{50, 40}));
}

TEST(Parallax, ATrackedPlayerIsAlwaysAtTheCentre) {
  for (const double x : {0.0, 500.0, 12345.0}) {
    const Vec2 player = both(x);
    EXPECT_EQ(in_camera_space(player, both(1), player), both(0));
    const Vec2 corner_of_view = player - Vec2{960, 540};
    EXPECT_EQ(in_camera_space(player, both(1), corner_of_view), (Vec2{960, 540}));
  }
}

TEST(Parallax, FromOneCameraToAnother) {
  const Vec2 shown = across_cameras(both(100), both(1), both(2), both(100), both(90));
  EXPECT_EQ(shown, both(20));
  EXPECT_EQ(shown + both(90), both(110));
}

TEST(Parallax, APinDecidesWhereAFarPlatformStands) {
  EXPECT_EQ(drawn_position(both(20), both(0.5), {10, 20}), (Vec2{25, 30}));
  EXPECT_EQ(meeting_point(both(20), {0.5, 2}), (Vec2{40, 10}));
}

TEST(Parallax, LayerCoordinatesRoundDownAndMapBackRoundingUp) {
  const FixedVec player{Fixed{7}, Fixed{-7}};
  EXPECT_EQ(to_layer(player, {half_cell, half_cell}, player), (FixedVec{Fixed{3}, Fixed{-4}}));
  EXPECT_EQ(divide_up(Fixed{7}, 2_cells), Fixed{4});
  EXPECT_EQ(divide_up(Fixed{-7}, 2_cells), Fixed{-3});
  EXPECT_EQ(Fixed{-7} / 2, -(Fixed{7} / 2));
}

}  // namespace
}  // namespace sidelong
