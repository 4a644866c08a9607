#pragma once

#include <optional>

#include "client/assets/palette.hpp"
#include "client/canvas/geometry.hpp"
#include "client/frame/frame.hpp"

// Computes where depth layers are drawn. `viewer` is a viewport's player, or null in a view of the whole map.
namespace sidelong {

inline Rect rect_of(const Box& box) { return Rect::between(to_vec2(box.low), to_vec2(box.high)); }
// Converts a rectangle to fixed point, clamped to the range of valid coordinates.
Box box_of(const Rect& rect);

Depth depth_of(const Layer& layer);

// Returns the transform from a layer to where it is drawn: p + c·(1 − n) for the viewer's rule camera c and
// the layer's scale n, or p / n without a viewer. It ignores the view camera, so what touches on screen
// touches in the simulation.
Transform layer_to_world(const Layer& layer, const FramePlayer* viewer);

Rect drawn_box(const Level& level, const Thing& thing, double tick, const FramePlayer* viewer);

// Returns where to draw `player`'s echo: their position relative to the layer, as the viewer sees that layer.
Vec2 echo_position(const Layer& layer, const FramePlayer& player, const FramePlayer* viewer);

// Returns an echo's opacity: 1 when the player is at something on the layer, falling to 0 when nothing is
// near.
double echo_strength(const Level& level, const Layer& layer, const FramePlayer& player, double tick);

}  // namespace sidelong
