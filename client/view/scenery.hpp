#pragma once

#include "client/assets/theme.hpp"
#include "client/canvas/pen.hpp"
#include "client/view/camera.hpp"

namespace sidelong {

// Everything needed to draw a theme's landscape for one view camera. The pen draws in camera space: cells
// from the view's centre.
struct SceneryContext {
  Pen pen;
  const Theme& theme;
  Vec2 half;         // half the view's size, before rotation
  Vec2 camera;       // the camera's position; y counts from the lowest that it can go
  double climb = 1;  // a layer's vertical parallax scale divided by its horizontal one
  double time = 0;   // seconds of wind animation

  // The height up to which the level's ground hides the landscape, for each column of cells from
  // `floor_start` on.
  std::vector<double> floor;
  double floor_start = 0;
  double floor_scale = 1;  // the size of one of those cells in camera space; below 1 in a widened view

  // Returns a pen that draws in the coordinates of a layer with this parallax scale.
  Pen layer(double scale) const;
  // Whether the view is a quarter of the window or less. The busiest themes then draw less, to keep the frame
  // rate.
  bool is_small() const;
};

// Builds the context for a viewport. `level_height` sets how slowly the landscape sinks as the camera climbs,
// so that it never quite leaves the view.
SceneryContext scenery_context_for(Canvas& canvas, const Theme& theme, const Projection& projection,
                                   int level_height, double time);

// Covers the view with sky. The sky and the sun have parallax scale 0, and clouds have small scales.
void draw_sky(const SceneryContext& scenery, double lowest);
// Draws the columns and the roof of a cave, down to the height `lowest`.
void draw_cavern(const SceneryContext& scenery, double lowest);
// Draws the sky, then mountains or a cavern, and three bands of hills.
void draw_landscape(const SceneryContext& scenery);
// Draws the landscape, unless the level has a background of its own.
void draw_background(SceneryContext scenery, const Level& level, const Projection& projection);
// Draws the scenery that passes in front of the players, at parallax scales above 1.
void draw_foreground(const SceneryContext& scenery);

}  // namespace sidelong
