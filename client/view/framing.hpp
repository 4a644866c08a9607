#pragma once

#include "client/frame/frame.hpp"

namespace sidelong {

// Widens a view near terrain that a camera or a lantern moves, and turns it towards a depth layer, so that a
// player sees the far end of what they are about to pin. A bearer's view turns down to what their lantern
// moves.
class Framing {
 public:
  // `extent` is the size of the view, in cells, before it is widened. With reduced motion the width never
  // changes during a level.
  void follow(const Frame& frame, const FramePlayer& player, Vec2 extent, double seconds,
              bool reduced_motion);

  // Returns the factor by which the view's extent grows.
  double widening() const { return widening_.value; }
  // Returns how many cells to the right the camera should look.
  double look() const { return look_.value; }
  // Returns how many cells under the player the view should reach.
  double below() const { return below_.value; }

 private:
  // A value that follows its target through two filters, so that it starts and stops gently.
  struct Eased {
    double halfway = 0;
    double value = 0;

    void follow(double target, double share);
  };

  bool placed_ = false;
  double width_ = 0;         // the cells that the view should span
  double seconds_wide_ = 0;  // how much longer the view stays wide, so that it does not pump between objects
  Eased widening_{1, 1};
  Eased look_;
  Eased below_;
};

}  // namespace sidelong
