#pragma once

#include "client/assets/theme.hpp"
#include "client/canvas/pen.hpp"
#include "client/view/camera.hpp"

namespace sidelong {

// A theme's landscape as one view camera sees it. The pen's space is the camera's: cells from its centre.
struct SceneryContext {
  Pen pen;
  const Theme& theme;
  Vec2 half;         // of the view, before it is turned
  Vec2 camera;       // y is from the lowest that it can go
  double climb = 1;  // a layer's vertical scale over its horizontal one
  double time = 0;   // seconds of wind

  // How high the level's ground hides the land, for each column of cells from `floor_start` on.
  std::vector<double> floor;
  double floor_start = 0;

  // For a layer of parallax scale n, in its own coordinates.
  Pen layer(double scale) const;
};

// `level_height` sets how slowly the land sinks as the camera climbs, so that it never quite goes.
SceneryContext scenery_context_for(Canvas& canvas, const Theme& theme, const Projection& projection,
                                   int level_height, double time);

// Covers the view, with scale 0 for the sky and sun, and small scales for clouds.
void draw_sky(const SceneryContext& scenery, double lowest);
// The sky, then mountains and three bands of hills.
void draw_landscape(const SceneryContext& scenery);
// The landscape, unless the level brings a background of its own.
void draw_background(SceneryContext scenery, const Level& level, const Projection& projection);
// What passes in front of the players, at scales above 1.
void draw_foreground(const SceneryContext& scenery);

}  // namespace sidelong
