#include "client/screens/options/help_pictures.hpp"

#include <numbers>

#include "client/assets/lantern_figures.hpp"
#include "client/canvas/pen.hpp"
#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

constexpr double body_size = 36;
constexpr double lesson_seconds = 7;

// One frame of a lesson, with points given from the top left of its area.
struct Lesson {
  Lesson(Ui& its_ui, const Rect& area, double all_seconds)
      : ui(its_ui), origin(area.low()), seconds(std::fmod(all_seconds, lesson_seconds)) {
    ui.box(area, 18, palette::ink);
  }

  // Returns how far the loop is from second `from` to second `to`, from 0 to 1.
  double during(double from, double to) const { return std::clamp((seconds - from) / (to - from), 0.0, 1.0); }
  double hop(double from, double to, double height) const {
    return height * std::sin(during(from, to) * std::numbers::pi);
  }

  void ground(double left, double right, double top, double height) const {
    ui.box({origin.x + left, origin.y + top, right - left, height}, 10, palette::raised);
    ui.pill({origin.x + left - 2, origin.y + top, right - left + 4, 8}, palette::accent);
  }
  void ledge(Vec2 top, double width, Colour colour) const {
    const Rect rect{origin.x + top.x - width / 2, origin.y + top.y, width, 18};
    ui.box(rect, 7, mix(palette::ink, colour, 0.3));
    ui.outline(rect, 7, 3, colour);
  }
  void player(std::uint8_t colour, Vec2 feet, bool cheers) const {
    ui.portrait(colour, origin + feet - Vec2{0, body_size / 2}, body_size, seconds, cheers);
  }
  void caption(std::string_view text, Vec2 at, Colour colour) const {
    ui.text(text, origin + at, {21, colour, Align::centre});
  }

  Ui& ui;
  Vec2 origin;
  double seconds;
};

}  // namespace

void draw_moving_lesson(Ui& ui, const Rect& area, double seconds) {
  const Lesson lesson(ui, area, seconds);
  lesson.ground(20, 250, 220, 54);
  lesson.ground(350, 500, 220, 54);
  lesson.ground(730, 880, 220, 54);
  const double x = 70 + 360 * lesson.during(0.6, 3) + 130 * lesson.during(3.4, 4.2) +
                   130 * lesson.during(4.2, 4.4) + 110 * lesson.during(4.4, 5.1);
  const double height = lesson.hop(1.6, 2.7, 90) + lesson.hop(3.75, 4.2 + 0.65, 90);
  if (lesson.seconds < 5)
    draw_coin_icon(ui.canvas(), ui.pixels(area.low() + Vec2{800, 195}), 28 * ui.scale());
  lesson.player(0, {x, 220 - height}, lesson.seconds > 5.1);
  lesson.caption("Jump", {300, 56}, lesson.seconds < 3.4 ? palette::accent : palette::muted);
  lesson.caption("Jump, then dash", {615, 56}, lesson.seconds < 3.4 ? palette::muted : palette::accent);
}

void draw_pin_lesson(Ui& ui, const Rect& area, double seconds) {
  const Lesson lesson(ui, area, seconds);
  lesson.ground(20, 400, 220, 54);
  lesson.ground(700, 880, 220, 54);
  const double run_up = 290 * lesson.during(0.5, 2.5);
  const bool is_pinned = lesson.seconds > 2.9;
  const Vec2 ledge{405 + run_up / 2, 200};
  lesson.ledge(ledge, 170, is_pinned ? palette::gold : palette::far);
  if (is_pinned) {
    ui.line(area.low() + Vec2{370, 150}, area.low() + Vec2{370, 172}, 3, palette::paper);
    ui.circle(area.low() + Vec2{370, 146}, 9, palette::gold);
  }
  const double height = lesson.hop(3.6, 4.3, 60) + lesson.hop(4.9, 5.6, 60) +
                        20 * (lesson.during(3.6, 4.3) - lesson.during(4.9, 5.6));
  lesson.player(0, {80 + run_up + 420 * lesson.during(3.4, 6), 220 - height}, lesson.seconds > 6);
  lesson.caption(is_pinned ? "Pinned: it stands still" : "A far ledge slides along as you run", {450, 50},
                 is_pinned ? palette::gold : palette::far);
}

void draw_lantern_lesson(Ui& ui, const Rect& area, double seconds) {
  const Lesson lesson(ui, area, seconds);
  lesson.ground(20, 880, 110, 24);
  lesson.ground(20, 190, 236, 38);
  lesson.ground(660, 880, 236, 38);
  const double carried = 660 * lesson.during(2, 5.4);
  const Vec2 lantern{160 + carried, 38 + 3 * std::sin(lesson.seconds * 3)};
  const Vec2 ledge{260 + carried / 2, 236};
  ui.line(area.low() + lantern, area.low() + ledge, 3, faded(lantern_colour(0), 0.25));
  lesson.ledge(ledge, 120, lantern_colour(0));
  ui.canvas().glow(ui.pixels(area.low() + lantern), 46 * ui.scale(), faded(lantern_colour(0), 0.6));
  Pen::upright(ui.canvas(), ui.pixels(area.low() + lantern), 32 * ui.scale()).draw(lantern_figure, 0, {});
  const bool is_done = lesson.seconds > 6.2;
  lesson.player(0, {60 + 100 * lesson.during(0.3, 1) + carried, 110}, is_done);
  lesson.player(1, {90 + 170 * lesson.during(0.8, 1.8) + carried / 2 + 150 * lesson.during(5.4, 6.2), 236},
                is_done);
}

}  // namespace sidelong
