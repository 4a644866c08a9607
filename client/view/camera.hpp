#pragma once

#include "client/canvas/geometry.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

// How the world falls on a viewport.
struct Projection {
  Rect viewport;
  Vec2 centre;       // the view camera, in cells
  Vec2 cell_pixels;  // the zoom on each axis
  double radians = 0;

  // Translates, scales, then rotates.
  Transform to_screen() const;
};

// The zoom at which a viewport follows a player. Every shape of viewport shows about as many cells.
double follow_zoom(Vec2 viewport_size);

// Shows all of the map, however it is turned: with square cells, or stretched to the viewport's shape.
Projection whole_map(const Level& level, const Rect& viewport, bool stretch = false, double radians = 0);

// The nearest centre at which a view of `extent` cells stays within the level's sides and bottom.
Vec2 within_level(const Level& level, Vec2 extent, Vec2 centre);

// Follows a player: looks ahead, holds its height through a jump, and looks down during a fall. It moves
// alike at every refresh rate.
class ViewCamera {
 public:
  // `extent` is the size of the view in cells. Returns whether it cut to a new place.
  bool follow(const Level& level, const FramePlayer& player, Vec2 extent, double seconds);

  Vec2 centre() const { return centre_; }

 private:
  Vec2 aim(const Level& level, const FramePlayer& player, Vec2 extent, double seconds);

  bool placed_ = false;
  Vec2 centre_;
  Vec2 velocity_;
  Vec2 target_;
  double lead_ = 0;     // from −1 to 1
  double footing_ = 0;  // the height that the view is held to
};

}  // namespace sidelong
