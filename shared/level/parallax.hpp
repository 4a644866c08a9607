#pragma once

#include "shared/math/vec.hpp"

// Camera spaces, per axis, for a camera centred at c and an object at p on a layer of scale n.
// docs/mathematics.md derives them.
namespace sidelong {

// p − c·n
constexpr Vec2 in_camera_space(Vec2 position, Vec2 scale, Vec2 camera) {
  return {position.x - camera.x * scale.x, position.y - camera.y * scale.y};
}

// p + c·(1 − n)
constexpr Vec2 drawn_position(Vec2 position, Vec2 scale, Vec2 camera) {
  return in_camera_space(position, scale, camera) + camera;
}

// p + (m − n)·c_B − m·c_A: an object of scale n as camera B sees it, put in camera A's space against a
// layer of scale m. With a player as the object, this is their echo.
constexpr Vec2 across_cameras(Vec2 position, Vec2 scale, Vec2 layer_scale, Vec2 camera_b, Vec2 camera_a) {
  const Vec2 on_layer = in_camera_space(position, scale - layer_scale, camera_b);
  return in_camera_space(on_layer, layer_scale, camera_a);
}

// p / n: where a following camera meets the object.
constexpr Vec2 meeting_point(Vec2 position, Vec2 scale) {
  return {position.x / scale.x, position.y / scale.y};
}

// p + c·(m − 1), rounded down: a point of the world in the coordinates of a layer of scale m.
constexpr FixedVec to_layer(FixedVec position, FixedVec scale, FixedVec rule_camera) {
  return position + FixedVec{multiply_down(rule_camera.x, scale.x - one_cell),
                             multiply_down(rule_camera.y, scale.y - one_cell)};
}

}  // namespace sidelong
