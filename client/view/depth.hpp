#pragma once

#include <optional>

#include "client/assets/palette.hpp"
#include "client/canvas/geometry.hpp"
#include "client/frame/frame.hpp"

// Where depth layers are drawn. The viewer is a viewport's player, or null in a view of the whole map.
namespace sidelong {

inline Rect rect_of(const Box& box) { return Rect::between(to_vec2(box.low), to_vec2(box.high)); }
// Cut to the range in which things can be.
Box box_of(const Rect& rect);

Depth depth_of(const Layer& layer);

// To the drawn position for the viewer's rule camera, p + c·(1 − n), or with no viewer to p / n. The view
// camera has no part in it, so what touches on screen touches in the simulation.
Transform layer_to_world(const Layer& layer, const FramePlayer* viewer);

Rect drawn_box(const Level& level, const Thing& thing, double tick, const FramePlayer* viewer);

// Where `player` is against the layer as the viewer has it.
Vec2 echo_position(const Layer& layer, const FramePlayer& player, const FramePlayer* viewer);

// From 1 when the player is at something on the layer to 0 when nothing is near.
double echo_strength(const Level& level, const Layer& layer, const FramePlayer& player, double tick);

}  // namespace sidelong
