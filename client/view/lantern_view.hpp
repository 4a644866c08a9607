#pragma once

#include <optional>

#include "client/assets/lantern_figures.hpp"
#include "client/view/render_context.hpp"

namespace sidelong {

// How many cells above its true place a borne lantern is drawn, so that it does not hide its bearer.
inline constexpr double lantern_lift = 1.55;
// The opacity of the things and the art on a layer that does not touch the viewer.
inline constexpr double ghost_opacity = 0.4;

std::optional<int> lantern_borne_by(const Frame& frame, PlayerId player);
// Returns the lantern whose layer the player last stood on.
std::optional<int> lantern_ridden_by(const Frame& frame, const FramePlayer& player);
// Returns the player who bears the lantern that `rider` rides, or null if nobody else does.
const FramePlayer* carrier_of(const Frame& frame, const FramePlayer& rider);

SlabLook look_of(const RenderContext& context, int lantern);

// Draws the faint beams that join each lantern to what it moves.
void draw_beams(const RenderContext& context);
// Draws the lanterns, and marks the homes that they have left.
void draw_lanterns(const RenderContext& context);

}  // namespace sidelong
