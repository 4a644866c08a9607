#pragma once

#include <span>

#include "client/assets/palette.hpp"
#include "client/view/render_context.hpp"

// The context for drawing the overlay of one viewport.
namespace sidelong {

inline constexpr Colour hud_panel = faded(palette::panel, 0.8);

struct Hud {
  Canvas& canvas;
  const Frame& frame;
  Rect viewport;
  double unit = 1;  // pixels per HUD unit: 1 in a single view at 1280 × 720
  double time = 0;  // seconds of animation; stays 0 with reduced motion
  bool has_clock = true;
};

void draw_hud(const Hud& hud, const FramePlayer& player);

// Draws the level's name and aim, and the countdown. It goes behind the players, so that it covers nobody.
void draw_opening(const Hud& hud);
// Returns the second of the round at which that has gone.
inline double opening_end(const Mode& mode) { return mode.countdown_ticks > 0 ? 1 : 2.5; }

inline bool has_objective(const Frame& frame) {
  return frame.mode().keeps_together || !frame.lanterns.empty();
}
// Draws what the viewer should know of the lanterns and the team.
void draw_objective(const Hud& hud, const RenderContext& context);

// Draws the level's title, the clock and every player's standing within `area`.
void draw_standings(const Hud& hud, const Rect& area);

// Formats the round's clock as the HUD shows it.
std::string round_clock(const Frame& frame, const FramePlayer* player);

// Draws arrows at the viewport's edge that point to off-screen players, calls, the viewer's pin, a keeper's
// lantern and `coins`.
void draw_pointers(const Hud& hud, const RenderContext& context, std::span<const ThingId> coins);

// Draws the debug overlay: the binary map, hot spots, both cameras and network statistics.
void draw_debug(const Hud& hud, const RenderContext& context);

}  // namespace sidelong
