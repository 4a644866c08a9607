#pragma once

#include "client/canvas/shape_painter.hpp"

// The parts of a player's character. They face right, and the origin is the centre of a body one cell across.
namespace sidelong {

enum class Expression { calm, blinking, keen, glad };

extern const Figure body_figure;     // variant: the player's colour, each with its own headgear
extern const Figure outline_figure;  // variant: the player's colour; the body's shape, white and hollow
extern const Figure face_figure;     // variant: an Expression
extern const Figure foot_figure;     // white
extern const Figure collar_figure;   // white
extern const Figure scarf_figure;    // variant: the frame; white, and trails to the left of the origin

inline constexpr int scarf_frames = 6;

}  // namespace sidelong
