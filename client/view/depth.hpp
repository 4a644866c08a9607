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

inline Vec2 nearest_point(const Rect& rect, Vec2 to) {
  return {std::clamp(to.x, rect.x, rect.right()), std::clamp(to.y, rect.y, rect.bottom())};
}

Depth depth_of(const Layer& layer);

// Returns a viewer who pins the layer from where its author means them to.
FramePlayer pinner_of(const Layer& layer);

// Returns the transform from a layer to where it is drawn: p + c·(1 − n) for the viewer's rule camera c and
// the layer's scale n, or p / n without a viewer. It ignores the view camera, so what touches on screen
// touches in the simulation. A lantern's layer is placed by the frame's lantern, or without a frame is at
// home.
Transform layer_to_world(const Layer& layer, const FramePlayer* viewer, const Frame* frame = nullptr);

Rect drawn_box(const Level& level, const Thing& thing, double tick, const FramePlayer* viewer,
               const Frame* frame = nullptr);

// Returns where to draw `player`'s echo: their position relative to the layer, as the viewer sees that layer.
Vec2 echo_position(const Layer& layer, const FramePlayer& player, const FramePlayer* viewer);

// Returns an echo's opacity: 1 while the player stands or slides on the layer's terrain, fading as they jump
// off it, and otherwise 0.
double echo_strength(const Layer& layer, const FramePlayer& player);

}  // namespace sidelong
