#pragma once

#include "client/canvas/geometry.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

// The mapping from the world to a viewport.
struct Projection {
  Rect viewport;
  Vec2 centre;       // the view camera's position, in cells
  Vec2 cell_pixels;  // the zoom on each axis
  double radians = 0;

  // Returns the world-to-screen transform, which translates, scales, then rotates.
  Transform to_screen() const;
};

// Returns the pixels per cell of a viewport that follows a player. Every aspect ratio shows about as many
// cells.
double follow_zoom(Vec2 viewport_size);

// Returns a projection that fits the whole map at any rotation: with square cells, or stretched to the
// viewport.
Projection whole_map(const Level& level, const Rect& viewport, bool stretch = false, double radians = 0);

// Returns the nearest centre at which a view of `extent` cells stays within the level's sides and bottom.
Vec2 within_level(const Level& level, Vec2 extent, Vec2 centre);

// A camera that follows a player: it looks ahead, holds its height through a jump, and looks down during a
// fall. Its motion does not depend on the frame rate.
class ViewCamera {
 public:
  // Advances the camera, and returns whether it cut to a new place. `extent` is the size of the view in
  // cells, and `look` is how many cells to the right of the player it should be centred. `below` is how many
  // cells under the player should be in view.
  bool follow(const Level& level, const FramePlayer& player, Vec2 extent, double seconds, double look = 0,
              double below = 0);

  Vec2 centre() const { return centre_; }

 private:
  Vec2 aim(const Level& level, const FramePlayer& player, Vec2 extent, double seconds, double look,
           double below);

  bool placed_ = false;
  Vec2 centre_;
  Vec2 velocity_;
  Vec2 target_;
  double lead_ = 0;      // the look-ahead, from −1 (left) to 1 (right)
  double anchor_y_ = 0;  // the player height that the camera holds during a jump
};

}  // namespace sidelong
