#pragma once

#include "client/canvas/pen.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

// How a character is bent by its movement. It follows from what any player can be seen to do, so remote
// players and replays need no events.
struct Posture {
  double stretch = 0;  // negative is a squash
  double stretch_rate = 0;
  double lean = 0;         // radians, anticlockwise
  double stride = 0;       // radians of the walk
  Vec2 wind{-0.7, -0.35};  // where the scarf streams, facing right
  PoseFlags flags = pose_flag::grounded;
  Vec2 velocity;

  void follow(const FramePlayer& player, double seconds);
};

// `place` takes the character's own cell, centred on the origin, to the pen's space.
void draw_character(const Pen& pen, const Transform& place, std::uint8_t colour, const Posture& posture,
                    double time, double opacity = 1);

// Hollow: an echo, a ghost or the trail of a dash.
void draw_likeness(const Pen& pen, const Transform& place, std::uint8_t colour, const Posture& posture,
                   Colour tint);

}  // namespace sidelong
