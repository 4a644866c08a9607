#include "client/assets/character_figures.hpp"

#include <numbers>

#include "client/assets/ink.hpp"

namespace sidelong {
namespace {

Shape torso() { return box_shape({-0.43, -0.37, 0.86, 0.81}, 0.29); }

struct Headgear {
  Shape shape;
  Colour colour;
  bool in_front = false;
};

// Returns a colour's headgear. Each has its own silhouette, so players can be told apart without seeing
// colour.
Headgear headgear_of(int colour) {
  const Colour own = player_colour(colour);
  switch (colour % 8) {
    case 0:  // an aerial
      return {curve({0, 0.4}, {0.04, 0.62}, {-0.09, 0.74}, 0.025, 0.02) | disc({-0.11, 0.79}, 0.1),
              palette::paper};
    case 1:  // cat's ears
      return {mirrored(grown(polygon({{0.1, 0.4}, {0.38, 0.25}, {0.36, 0.69}}), 0.04)), own};
    case 2:  // a sprout
      return {stroke({0, 0.4}, {0, 0.58}, 0.03) | stroke({0, 0.57}, {0.22, 0.72}, 0.02, 0.11) |
                  stroke({0, 0.57}, {-0.19, 0.67}, 0.02, 0.085),
              rgb(0x8be04e)};
    case 3:  // a wizard's hat
      return {stroke({-0.42, 0.41}, {0.42, 0.44}, 0.045) |
                  (curve({0, 0.42}, {0.02, 0.8}, {-0.25, 0.9}, 0.27, 0.03) & box_shape({-1, 0.42, 2, 1})),
              rgb(0x7454dc), true};
    case 4:  // rabbit's ears
      return {stroke({0.14, 0.4}, {0.2, 0.82}, 0.07, 0.1) | stroke({-0.15, 0.4}, {-0.29, 0.78}, 0.07, 0.1),
              own};
    case 5:  // a crest
      return {grown(polygon({{0.26, 0.35},
                             {0.16, 0.7},
                             {0.03, 0.47},
                             {-0.14, 0.74},
                             {-0.2, 0.45},
                             {-0.46, 0.6},
                             {-0.38, 0.2}}),
                    0.02),
              rgb(0x2fa968)};
    case 6:  // a top hat
      return {stroke({-0.36, 0.44}, {0.36, 0.44}, 0.04) | box_shape({-0.22, 0.44, 0.44, 0.38}, 0.05),
              rgb(0x625a94), true};
    default:  // a crown
      return {grown(polygon({{-0.22, 0.43},
                             {0.22, 0.43},
                             {0.29, 0.74},
                             {0.12, 0.6},
                             {0, 0.78},
                             {-0.12, 0.6},
                             {-0.29, 0.74}}),
                    0.015),
              rgb(0xff9838), true};
  }
}

void draw_body(ShapePainter& painter, int colour) {
  const Headgear gear = headgear_of(colour);
  const Colour own = player_colour(colour);
  if (!gear.in_front) ink(painter, gear.shape, gear.colour, 0.055);
  ink(painter, torso(), own);
  painter.fill(torso() - moved(torso(), {0.08, 0.07}), faded(mix(own, palette::ink, 0.5), 0.35));
  painter.fill(curve({-0.29, 0.18}, {-0.28, 0.32}, {-0.13, 0.33}, 0.03, 0.04), faded(white, 0.65));
  if (gear.in_front) ink(painter, gear.shape, gear.colour, 0.055);
}

void draw_outline(ShapePainter& painter, int colour) {
  const Shape whole = grown(box_shape({-0.43, -0.44, 0.86, 0.88}, 0.29) | headgear_of(colour).shape, 0.06);
  painter.fill(rim(grown(whole, 0.045), 0.08), faded(palette::ink, 0.8));
  painter.fill(whole, faded(white, 0.5));
  painter.fill(rim(whole, 0.08), white);
}

Shape eye_for(Expression expression) {
  Shape open = oval({0.14, 0}, {0.068, 0.115});
  switch (expression) {
    case Expression::blinking:
      return stroke({0.08, -0.03}, {0.2, -0.03}, 0.028);
    case Expression::keen:
      return open - polygon({{0, 0}, {0.3, 0.12}, {0, 0.3}});
    case Expression::glad:
      return curve({0.06, -0.04}, {0.14, 0.13}, {0.22, -0.04}, 0.028, 0.028);
    case Expression::calm:
      break;
  }
  return open;
}

void draw_face(ShapePainter& painter, int variant) {
  const auto expression = static_cast<Expression>(variant);
  painter.fill(mirrored(oval({0.235, -0.13}, {0.06, 0.035})), faded(palette::danger, 0.3));
  painter.fill(mirrored(eye_for(expression)), palette::ink);
  if (expression == Expression::calm)
    painter.fill(disc({-0.12, 0.045}, 0.028) | disc({0.16, 0.045}, 0.028), white);
}

void draw_foot(ShapePainter& painter, int /*variant*/) {
  ink(painter, oval({}, {0.125, 0.065}), white, 0.055);
}

void draw_collar(ShapePainter& painter, int /*variant*/) {
  ink(painter, curve({-0.41, -0.13}, {0, -0.25}, {0.4, -0.17}, 0.062, 0.05), white, 0.018);
}

void draw_scarf(ShapePainter& painter, int frame) {
  const double phase = 2 * std::numbers::pi * frame / scarf_frames;
  const auto point = [&](int i) { return Vec2{-0.11 * i, 0.018 * i * std::sin(phase - 0.9 * i)}; };
  Shape tail = disc({}, 0.06);
  for (int i = 0; i < 6; ++i)
    tail = std::move(tail) |
           stroke(point(i), point(i + 1), 0.085 - 0.013 * std::abs(i - 2), 0.085 - 0.013 * std::abs(i - 1));
  ink(painter, tail, white, 0.04);
}

constexpr Rect with_headgear{-0.65, -0.6, 1.3, 1.7};

}  // namespace

constinit const Figure body_figure{with_headgear, draw_body};
constinit const Figure outline_figure{with_headgear, draw_outline};
constinit const Figure face_figure{{-0.35, -0.2, 0.7, 0.4}, draw_face};
constinit const Figure foot_figure{{-0.2, -0.15, 0.4, 0.3}, draw_foot};
constinit const Figure collar_figure{{-0.55, -0.35, 1.1, 0.35}, draw_collar};
constinit const Figure scarf_figure{{-0.8, -0.25, 0.95, 0.5}, draw_scarf};

}  // namespace sidelong
