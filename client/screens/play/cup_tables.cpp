#include "client/screens/play/cup_tables.hpp"

#include <fmt/core.h>

#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

std::vector<Results::Row> by_tally(const Results& results) {
  std::vector<Results::Row> rows = results.rows;
  std::ranges::sort(rows, {}, [](const Results::Row& row) { return std::pair(-row.tally, row.id); });
  return rows;
}

void draw_confetti(Ui& ui, const Rect& area, double seconds) {
  for (int piece = 0; piece < 48; ++piece) {
    const double fall = std::fmod(seconds * (0.16 + 0.02 * (piece % 5)) + piece * 0.377, 1);
    const Vec2 at{area.x + area.width * std::fmod(piece * 0.618, 1) + 10 * std::sin(seconds * 2 + piece),
                  area.y + area.height * fall};
    const Vec2 arm = Transform::turning(seconds * 3 + piece)({4, 0});
    ui.line(at - arm, at + arm, 5, faded(player_colour(piece), 1 - fall));
  }
}

}  // namespace

void draw_cup_race(Ui& ui, const Frame& frame, const Rect& area) {
  constexpr double pitch = 50;
  const int target = frame.match->round.cup_target;
  const std::vector<Results::Row> rows = by_tally(*frame.match->results);
  const bool is_tied = !rows.empty() && rows.front().tally >= target;
  ui.text(is_tied ? "Cup · tied, so it goes on" : fmt::format("Cup · first to {}", target),
          {area.centre().x, area.y + 12}, {16, palette::gold, Align::centre});
  double y = area.y + 48;
  for (const Results::Row& row : rows) {
    if (y + pitch / 2 > area.bottom()) break;
    const Colour colour = player_colour(row.colour);
    ui.text(row.name, {area.x, y}, {.size = 18, .colour = colour, .max_width = area.width - 50});
    ui.text(std::to_string(row.tally), {area.right(), y}, {18, palette::paper, Align::right});
    ui.bar({area.x, y + 15, area.width, 10}, 1.0 * row.tally / target, colour);
    y += pitch;
  }
}

void draw_podium(Ui& ui, const Results& results, const Rect& area, double seconds) {
  constexpr std::array metals{palette::gold, rgb(0xd5d9ea), rgb(0xe0955c)};
  constexpr std::array offsets{0.0, -186.0, 186.0};
  const std::vector<Results::Row> rows = by_tally(results);
  draw_confetti(ui, Rect::around(area.centre(), {560, area.height}), seconds);
  for (std::size_t index = 0; index < std::min<std::size_t>(rows.size(), 10); ++index) {
    const Results::Row& row = rows[index];
    const int place =
        1 + static_cast<int>(std::ranges::find(rows, row.tally, &Results::Row::tally) - rows.begin());
    const Colour colour = player_colour(row.colour);
    if (index >= offsets.size()) {
      const double y = area.y + 24 + 30.0 * index;
      ui.text(fmt::format("{}  {}", place_text(place), row.name), {area.right() - 176, y},
              {.size = 17, .colour = colour, .max_width = 140});
      ui.text(std::to_string(row.tally), {area.right(), y}, {17, palette::paper, Align::right});
      continue;
    }
    const double height = 216 - 36 * place;
    const Rect step{area.centre().x + offsets[index] - 89, area.bottom() - 8 - height, 178, height};
    const double x = step.centre().x;
    if (place == 1)
      ui.canvas().glow(ui.pixels(Vec2{x, step.y - 44}), 130 * ui.scale(), faded(palette::gold, 0.35));
    ui.box(step, 14, palette::raised);
    ui.pill({step.x - 2, step.y, step.width + 4, 10}, metals[place - 1]);
    ui.portrait(row.colour, {x, step.y - 36}, 72, seconds, place == 1);
    ui.text(place_text(place), {x, step.y + 32}, {26, metals[place - 1], Align::centre});
    ui.text(row.name, {x, step.y + 62}, {21, colour, Align::centre, true, step.width - 12});
    ui.text(fmt::format("{} points", row.tally), {x, step.y + 88}, {17, palette::muted, Align::centre});
  }
}

}  // namespace sidelong
