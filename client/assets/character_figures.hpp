#pragma once

#include "client/canvas/shape_painter.hpp"

// A player's parts, facing right, round the centre of a body one cell across.
namespace sidelong {

enum class Mood { calm, blinking, keen, glad };

extern const Figure body_figure;     // by colour, each with its own headgear
extern const Figure outline_figure;  // by colour: the same shape, white and hollow
extern const Figure face_figure;     // by Mood
extern const Figure foot_figure;     // white
extern const Figure collar_figure;   // white
extern const Figure scarf_figure;    // white; trails to the left of the origin, by frame

inline constexpr int scarf_frames = 6;

}  // namespace sidelong
