#pragma once

#include <memory>

#include "client/canvas/canvas.hpp"
#include "client/frame/frame.hpp"
#include "client/view/view_options.hpp"

namespace sidelong {

// Draws a round: viewports, their cameras, effects and HUDs. It notices a new round or level by itself.
class GameView {
 public:
  GameView();
  ~GameView();

  // Covers the whole canvas. `events` are those since the last call, `seconds` ago; 0 freezes all motion.
  void draw(Canvas& canvas, const Frame& frame, const Events& events, double seconds,
            const ViewOptions& options);

  // Drops effects and puts the cameras straight on their players, as after seeking in a replay.
  void cut();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sidelong
