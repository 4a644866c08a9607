#pragma once

#include <cstddef>

#include "shared/math/fixed.hpp"

// Limits on a level, whether it comes from a file or from a server.
namespace sidelong::limits {

inline constexpr std::size_t level_bytes = 64 << 20;  // a file, and a level with its art
inline constexpr int level_side = 4096;               // cells, each way
inline constexpr int layer_side = 4 * level_side;     // a near layer reaches further than the ground
inline constexpr std::size_t level_cells = 32 << 20;  // over all layers, touchable and drawn
inline constexpr std::size_t layers = 32;             // touchable ones
inline constexpr std::size_t art_layers = 256;
inline constexpr std::size_t things = 250'000;
inline constexpr std::size_t path_points = 1024;
inline constexpr std::size_t lanterns = 4;
inline constexpr std::size_t movers = 4096;  // moving platforms and doors
inline constexpr int mover_side = 256;       // cells, each way
inline constexpr std::size_t circuits = 4096;
inline constexpr int image_side = 8192;                // pixels
inline constexpr std::size_t image_pixels = 64 << 20;  // over all images
inline constexpr std::size_t title_characters = 48;
inline constexpr std::size_t sign_characters = 160;

inline constexpr Fixed min_depth_scale = 0.25_cells;
inline constexpr Fixed max_depth_scale = 4_cells;

inline constexpr Fixed min_follow = -2_cells;
inline constexpr Fixed max_follow = 1_cells;
// In one tick. It is twice the top speed of a path, because a short leg is rounded down to whole ticks.
inline constexpr Fixed max_mover_step = 4.5_cells;

// Any difference between two coordinates in this range fits a Fixed.
inline constexpr Fixed min_coordinate = -8000_cells;
inline constexpr Fixed max_coordinate = 24000_cells;
// A lantern can move its layers by twice a level's side, which leaves them less room.
inline constexpr Fixed max_lantern_layer_coordinate = 16000_cells;

// A body's centre stays within these on both axes, so that a snapshot can always hold it. The upper one is a
// ceiling, which only a spring as tall as the tallest level reaches.
inline constexpr Fixed min_body_position = -256_cells;
inline constexpr Fixed max_body_position = Fixed::whole(level_side + 256);

}  // namespace sidelong::limits
