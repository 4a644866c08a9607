#include "client/view/character.hpp"

#include "client/assets/character_figures.hpp"
#include "client/assets/palette.hpp"

namespace sidelong {
namespace {

constexpr double wobble_rate = 24;  // radians per second
constexpr double wobble_damping = 11;

double facing_of(PoseFlags flags) { return flags & pose_flag::faces_left ? -1 : 1; }

// Returns `place` with the posture's squash and lean applied about the feet, which stay on the ground.
Transform bent(const Transform& place, const Posture& posture) {
  const double tall = 1 + posture.stretch;
  return place *
         Transform{{facing_of(posture.flags) / tall, 0}, {-std::tan(posture.lean) * tall, tall}, {0, -0.5}} *
         Transform::moving({0, 0.5});
}

Expression expression_of(const Posture& posture, std::uint8_t colour, double time) {
  if (posture.flags & pose_flag::finished) return Expression::glad;
  if (posture.is_asleep) return Expression::blinking;
  if (posture.flags & (pose_flag::dashing | pose_flag::pinned)) return Expression::keen;
  return std::fmod(time + 0.2 + 0.37 * colour, 3.3 + 0.21 * colour) < 0.13 ? Expression::blinking
                                                                           : Expression::calm;
}

void draw_feet(const Pen& pen, const Transform& body, const Posture& posture, Colour tint) {
  const bool is_grounded = (posture.flags & pose_flag::grounded) != 0;
  const double pace = is_grounded ? std::min(1.0, std::abs(posture.velocity.x) / 6) : 0;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 step{0.2 * side * std::sin(posture.stride),
                    std::max(0.0, 0.12 * side * std::cos(posture.stride))};
    const Vec2 rest{side * (0.2 - 0.1 * pace), is_grounded ? -0.39 : -0.43 + 0.04 * side};
    pen.draw(foot_figure, 0, body * placed(rest + step * pace, {1, 1}, is_grounded ? 0 : -0.5), tint);
  }
}

}  // namespace

void Posture::follow(const FramePlayer& player, double seconds) {
  const bool was_grounded = (flags & pose_flag::grounded) != 0;
  const bool is_grounded = (player.flags & pose_flag::grounded) != 0;
  if (is_grounded && !was_grounded) stretch = -std::clamp(-velocity.y / 60, 0.08, 0.32);
  if (player.velocity.y > velocity.y + 4 && player.velocity.y > 5 && velocity.y < 5) stretch = 0.3;
  flags = player.flags;
  is_asleep = player.is_spare;
  velocity = player.velocity;

  double rest = is_grounded ? 0 : std::min(0.1, std::abs(velocity.y) / 200);
  if (flags & pose_flag::dashing) rest = -0.14;
  const double decay = std::exp(-wobble_damping * seconds);
  const Vec2 swing = Transform::turning(-wobble_rate * seconds)({stretch - rest, stretch_rate}) * decay;
  stretch = rest + swing.x;
  stretch_rate = swing.y;

  const double easing = 1 - std::exp(-14 * seconds);
  lean = std::lerp(lean, std::clamp(-velocity.x * 0.014, -0.26, 0.26), easing);
  stride += std::min(std::abs(velocity.x), 12.0) * 2.3 * seconds;
  wind = lerp(wind, {-0.7 - std::abs(velocity.x) * 0.2, std::clamp(-0.35 - velocity.y * 0.1, -1.0, 0.8)},
              easing);
}

void draw_character(const Pen& pen, const Transform& place, std::uint8_t colour, const Posture& posture,
                    double time, double opacity) {
  Posture breathing = posture;
  breathing.stretch += 0.018 * std::sin(time * 3);
  const Transform body = bent(place, breathing);
  const Colour tint = faded(white, opacity);
  // The scarf is white while a dash is available.
  const Colour scarf = faded(posture.flags & pose_flag::dash_spent ? rgb(0x6d6596) : palette::paper, opacity);
  const Vec2 trail =
      posture.wind * (-std::clamp(length(posture.wind) * 0.6, 0.72, 1.3) / length(posture.wind));
  const Vec2 across = Vec2{-trail.y, trail.x} / length(trail);
  const int flutter = floor_of(time * (length(posture.wind) > 1 ? 24 : 7)) % scarf_frames;
  pen.draw(scarf_figure, flutter, body * Transform{trail, across, {-0.42, -0.13}}, scarf);
  draw_feet(pen, body, posture, faded(mix(player_colour(colour), palette::ink, 0.35), opacity));
  pen.draw(body_figure, colour % 8, body, tint);
  pen.draw(collar_figure, 0, body, scarf);
  const Vec2 gaze{0.09, 0.13 + std::clamp(posture.velocity.y * 0.004, -0.04, 0.05)};
  pen.draw(face_figure, static_cast<int>(expression_of(posture, colour, time)),
           body * Transform::moving(gaze), tint);
}

void draw_silhouette(const Pen& pen, const Transform& place, std::uint8_t colour, const Posture& posture,
                     Colour tint) {
  const Transform body = bent(place, posture);
  pen.draw(outline_figure, colour % 8, body, tint);
  pen.draw(face_figure, static_cast<int>(Expression::calm), body * Transform::moving({0.09, 0.1}),
           {255, 255, 255, tint.a});
}

}  // namespace sidelong
