#pragma once

#include "client/view/camera.hpp"
#include "client/view/hud.hpp"

namespace sidelong {

// A small view within a viewport. It follows a teammate whom the viewer's lantern carries, or who carries the
// viewer, while no viewport of this screen shows them.
class Inset {
 public:
  // Advances the inset, and returns the player whom it shows, or null while it is closed. `main` is the
  // projection of the viewport around it.
  const FramePlayer* follow(const Hud& hud, const FramePlayer& viewer, const Projection& main,
                            const ViewOptions& options, double seconds);

  const Projection& projection() const { return projection_; }
  // Draws the border and the name, over the inset's picture.
  void draw_border(const Hud& hud, const FramePlayer& shown) const;

 private:
  PlayerId shown_ = no_player;
  double seconds_left_ = 0;  // until it closes, so that a friend at the view's edge does not make it flicker
  double opened_ = 0;
  bool is_on_left_ = false;
  ViewCamera camera_;
  Projection projection_;
};

}  // namespace sidelong
