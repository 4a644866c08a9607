#pragma once

#include <memory>
#include <optional>

#include "client/canvas/canvas.hpp"
#include "client/frame/frame.hpp"
#include "client/view/view_options.hpp"

namespace sidelong {

// Draws a round: viewports, their cameras, effects and HUDs. It detects a new round or level by itself.
class GameView {
 public:
  GameView();
  ~GameView();

  // Draws over the whole canvas. `events` and `seconds` cover the time since the last call; 0 seconds freezes
  // all motion.
  void draw(Canvas& canvas, const Frame& frame, const Events& events, double seconds,
            const ViewOptions& options);

  // Drops all effects and snaps the cameras to their players, as after seeking in a replay.
  void cut();

  struct WorldPoint {
    PlayerId player = no_player;  // whose viewport it is in
    Vec2 position;
  };
  // Returns what a pixel showed in the last frame, if it is in a player's viewport.
  std::optional<WorldPoint> point_in_world(Vec2 pixel) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sidelong
