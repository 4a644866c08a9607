#include "client/view/menu_art.hpp"

#include <fmt/core.h>

#include "client/assets/thing_figures.hpp"
#include "client/view/character.hpp"
#include "client/view/scenery.hpp"

namespace sidelong {

void draw_backdrop(Canvas& canvas, std::string_view theme, double seconds) {
  constexpr double drift = 1.6;  // cells per second
  if (canvas.bounds().empty()) return;
  const double zoom = follow_zoom(canvas.bounds().size());
  const Projection projection{canvas.bounds(), {20 + drift * seconds, 0}, {zoom, zoom}};
  const SceneryContext scenery = scenery_context_for(canvas, theme_named(theme), projection, 1, seconds);
  draw_landscape(scenery);
  draw_foreground(scenery);
}

void draw_portrait(Canvas& canvas, std::uint8_t colour, Vec2 centre, double size, double seconds,
                   bool cheering) {
  Posture posture;
  const double hop = cheering ? std::abs(std::sin(seconds * 5 + colour)) : 0;
  if (cheering) {
    posture.flags |= pose_flag::finished;
    posture.stretch = 0.22 * std::min(hop * 2, 1.0) - 0.14;
  }
  draw_character(Pen::upright(canvas, centre, size), placed({0, 0.3 * hop}), colour, posture, seconds);
}

void draw_coin_icon(Canvas& canvas, Vec2 centre, double size) {
  Pen::upright(canvas, centre, size / coin_size.x.to_double()).draw(coin_figure, 0, {});
}

std::string clock_text(double ticks) {
  const int hundredths = floor_of(std::max(0.0, ticks) * 100 / ticks_per_second + 1e-6);
  return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

std::string place_text(int place) {
  constexpr std::array endings{"th", "st", "nd", "rd"};
  const int last = place / 10 % 10 == 1 ? 0 : place % 10;
  return fmt::format("{}{}", place, endings[last >= 0 && last < 4 ? last : 0]);
}

}  // namespace sidelong
