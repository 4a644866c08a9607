#include "client/screens/widgets/level_art.hpp"

#include <utility>

#include "client/view/map_picture.hpp"

namespace sidelong {

void draw_medal(Ui& ui, MedalKind kind, Vec2 centre, double radius, bool is_earned) {
  const Colour ink = is_earned ? palette::ink : mix(palette::raised, palette::muted, 0.45);
  const auto at = [&](double x, double y) { return centre + Vec2{x, y} * radius; };
  const auto triangle = [&](Vec2 a, Vec2 b, Vec2 c) {
    ui.canvas().triangle(ui.pixels(a), ui.pixels(b), ui.pixels(c), ink);
  };
  ui.circle(centre, radius, is_earned ? palette::gold : palette::ink);
  switch (kind) {
    case MedalKind::time:  // an hourglass
      triangle(at(-0.45, -0.58), at(0.45, -0.58), at(0, 0.1));
      triangle(at(-0.45, 0.58), at(0, -0.1), at(0.45, 0.58));
      break;
    case MedalKind::treasures:  // a gem
      triangle(at(-0.5, 0.02), at(0, -0.68), at(0.5, 0.02));
      triangle(at(-0.5, -0.02), at(0.5, -0.02), at(0, 0.68));
      break;
    case MedalKind::no_deaths:  // a heart
      for (const double side : {-0.27, 0.27}) ui.circle(at(side, -0.18), radius * 0.32, ink);
      triangle(at(-0.53, 0), at(0.53, 0), at(0, 0.6));
      break;
  }
}

void draw_difficulty(Ui& ui, int difficulty, Vec2 centre) {
  for (int bar = 0; bar < 5; ++bar) {
    const double height = 6 + 2.5 * bar;
    ui.box({centre.x - 19 + 8 * bar, centre.y + 8 - height, 6, height}, 2,
           bar < difficulty ? palette::accent : faded(palette::muted, 0.3));
  }
}

void draw_level_picture(Ui& ui, LevelCard& card, const Rect& rect, Colour frame, bool& may_load) {
  constexpr double radius = 12;
  const Rect pixels = ui.pixels(rect);
  const Cell size{std::max(static_cast<int>(pixels.width), 8), std::max(static_cast<int>(pixels.height), 8)};
  // Rounding makes cards of one size differ by a pixel.
  const bool is_current =
      card.is_read && (!card.level || (card.picture && std::abs(card.picture->width - size.x) <= 1));
  if (!is_current && std::exchange(may_load, false)) {
    card.read();
    if (card.level) card.picture = level_thumbnail(card.level, size, radius * ui.scale());
  }
  ui.box(rect.grown(4), radius + 4, frame);
  if (card.picture) return ui.canvas().picture(card.picture, pixels);
  ui.box(rect, radius, palette::ink);
  if (card.is_read && !card.level)
    ui.text("Cannot be loaded", rect.centre(), {18, palette::muted, Align::centre, true, rect.width});
}

}  // namespace sidelong
