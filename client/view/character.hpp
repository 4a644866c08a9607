#pragma once

#include "client/canvas/pen.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

// A character's procedural animation state: squash, stretch, lean and stride. It is derived from the movement
// that every client sees, so remote players and replays need no events.
struct Posture {
  double stretch = 0;  // negative is a squash
  double stretch_rate = 0;
  double lean = 0;         // radians, anticlockwise
  double stride = 0;       // the phase of the walk cycle, in radians
  Vec2 wind{-0.7, -0.35};  // the direction in which the scarf streams, when facing right
  PoseFlags flags = pose_flag::grounded;
  Vec2 velocity;
  bool is_asleep = false;  // a spare body

  void follow(const FramePlayer& player, double seconds);
};

// Draws a character. `place` maps its own cell, centred on the origin, to the pen's space.
void draw_character(const Pen& pen, const Transform& place, std::uint8_t colour, const Posture& posture,
                    double time, double opacity = 1);

// Draws a character as a hollow outline, for a ghost or the trail of a dash.
void draw_silhouette(const Pen& pen, const Transform& place, std::uint8_t colour, const Posture& posture,
                     Colour tint);

}  // namespace sidelong
