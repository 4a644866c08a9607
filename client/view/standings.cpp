#include <fmt/core.h>

#include "client/assets/palette.hpp"
#include "client/view/hud.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

constexpr double standing_height = 38;
constexpr double standing_width = 330;

void draw_standing(const Hud& hud, const FramePlayer& player, const Rect& row) {
  Canvas& canvas = hud.canvas;
  const double unit = hud.unit;
  const double y = row.centre().y;
  const bool is_race = hud.frame.mode().is_race();
  const double progress =
      player.flags & pose_flag::finished ? 1 : race_progress(*hud.frame.level, to_fixed_vec(player.position));
  canvas.rounded_box(row, 10 * unit, palette::raised);
  if (const std::optional<int> lantern = lantern_borne_by(hud.frame, player.id))
    Pen::upright(canvas, {row.right() - 82 * unit, y + 2 * unit}, 22 * unit)
        .draw(lantern_figure, *lantern, {});
  if (!hud.frame.mode().is_team) {
    canvas.text(std::to_string(player.place), {row.x + 20 * unit, y},
                {.size = 20 * unit,
                 .colour = player.place == 1 ? palette::gold : palette::muted,
                 .align = Align::centre});
  }
  draw_portrait(canvas, player.colour, {row.x + 52 * unit, y + 3 * unit}, 20 * unit);
  canvas.text(player.name, {row.x + 74 * unit, y},
              {.size = 19 * unit,
               .colour = mix(player_colour(player.colour), white, 0.3),
               .max_width = row.width - 175 * unit});
  if (hud.frame.mode().keeps_together) return;
  std::string score = std::to_string(player.score.coins);
  if (is_race)
    score = player.score.finish_tick == never ? fmt::format("{}%", floor_of(progress * 100))
                                              : clock_text(player.score.finish_tick);
  const double width =
      canvas.text(score, {row.right() - 14 * unit, y},
                  {.size = 19 * unit, .colour = palette::paper, .align = Align::right, .tabular = true});
  if (!is_race) draw_coin_icon(canvas, {row.right() - width - 30 * unit, y}, 18 * unit);
}

}  // namespace

void draw_standings(const Hud& hud, const Rect& area) {
  Canvas& canvas = hud.canvas;
  const Frame& frame = hud.frame;
  const double unit = hud.unit;
  canvas.fill(area, palette::panel);
  const Rect inner = area.grown(-12 * unit);
  const double heading = inner.y + 14 * unit;
  canvas.text(fmt::format("{} · {}", frame.level->title, frame.mode().title), {inner.x + 4 * unit, heading},
              {.size = 21 * unit, .colour = palette::paper, .max_width = inner.width - 120 * unit});
  canvas.text(hud.has_clock ? round_clock(frame, nullptr) : "", {inner.right() - 4 * unit, heading},
              {.size = 21 * unit, .colour = palette::accent, .align = Align::right, .tabular = true});

  std::vector<const FramePlayer*> ranked;
  for (const FramePlayer& player : frame.players) {
    if (!player.best_run && !player.is_spare) ranked.push_back(&player);
  }
  std::ranges::sort(ranked, {}, [&](const FramePlayer* player) {
    return std::pair(frame.mode().is_team ? 0 : player->place, player->id);
  });
  const Rect table = Rect::between({inner.x, inner.y + 36 * unit}, inner.high() + Vec2{6, 6} * unit);
  const int rows = std::max(1, floor_of(table.height / (standing_height * unit)));
  const int max_columns = std::max(1, floor_of(table.width / (standing_width * unit)));
  const int count = std::min(static_cast<int>(ranked.size()), rows * max_columns);
  const int columns = std::max(1, (count + rows - 1) / rows);
  const Vec2 slot{table.width / columns, standing_height * unit};
  for (int i = 0; i < count; ++i) {
    const Cell place{i / rows, i % rows};
    draw_standing(
        hud, *ranked[i],
        {table.x + place.x * slot.x, table.y + place.y * slot.y, slot.x - 6 * unit, slot.y - 5 * unit});
  }
}

}  // namespace sidelong
