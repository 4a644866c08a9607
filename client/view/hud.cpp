#include "client/view/hud.hpp"

#include <fmt/core.h>

#include "client/assets/thing_figures.hpp"
#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

constexpr double pill_height = 42;
constexpr double hud_margin = 14;
constexpr double hurry_seconds = 10;

void draw_symbol(const Hud& hud, Symbol symbol, Vec2 at, double size, Colour colour) {
  Pen::upright(hud.canvas, at, size * hud.unit).draw(symbol_figure, static_cast<int>(symbol), {}, colour);
}

// Returns whether more than one player is ranked. Teammates and the ghost of a best run are not.
bool has_rivals(const Frame& frame) {
  return !frame.mode().is_team && std::ranges::count(frame.players, false, &FramePlayer::best_run) > 1;
}

std::string coin_count(const Frame& frame, const FramePlayer& player) {
  const auto total = std::ssize(frame.level->coins);
  if (total == 0) return "";
  if (frame.mode().is_team) return fmt::format("{}/{}", total - frame.coins_left, total);
  return std::to_string(player.score.coins);
}

void draw_player_pill(const Hud& hud, const FramePlayer& player) {
  Canvas& canvas = hud.canvas;
  const double unit = hud.unit;
  const TextStyle name{.size = 20 * unit, .colour = palette::paper, .max_width = hud.viewport.width * 0.2};
  const TextStyle figures{.size = 20 * unit, .colour = palette::paper, .tabular = true};
  const std::string coins = coin_count(hud.frame, player);
  const int lives = hud.frame.mode().lives;
  const double name_width = canvas.text_width(player.name, name) + 16 * unit;
  const double coins_width = coins.empty() ? 0 : canvas.text_width(coins, figures) + 42 * unit;
  const Rect pill{hud.viewport.x + hud_margin * unit, hud.viewport.y + hud_margin * unit,
                  46 * unit + name_width + coins_width + (lives > 0 ? lives * 22 + 10 : 0) * unit,
                  pill_height * unit};
  canvas.rounded_box(pill, pill.height / 2, hud_panel);
  Vec2 at{pill.x + 25 * unit, pill.centre().y};
  draw_portrait(canvas, player.colour, at + Vec2{0, 3 * unit}, 23 * unit);
  at.x += 21 * unit;
  canvas.text(player.name, at, name);
  at.x += name_width;
  if (!coins.empty()) {
    draw_coin_icon(canvas, at + Vec2{10 * unit, 0}, 20 * unit);
    canvas.text(coins, at + Vec2{26 * unit, 0}, figures);
  }
  for (int life = 0; life < lives; ++life) {
    draw_symbol(hud, Symbol::heart, at + Vec2{coins_width + (8 + 22 * life) * unit, 0}, 18,
                life < player.score.lives ? palette::danger : faded(palette::muted, 0.35));
  }
}

double seconds_left(const Frame& frame) {
  return frame.match->results ? 1e9 : (frame.match->ends_at - frame.tick) / ticks_per_second;
}

void draw_clock_pill(const Hud& hud, const FramePlayer& player) {
  Canvas& canvas = hud.canvas;
  const double unit = hud.unit;
  const Mode& mode = hud.frame.mode();
  const bool hurries = mode.time_limit_ticks != never && seconds_left(hud.frame) < hurry_seconds;
  const TextStyle figures{.size = 20 * unit,
                          .colour = hurries ? palette::danger : palette::paper,
                          .align = Align::right,
                          .tabular = true};
  const TextStyle rank{.size = 22 * unit, .colour = player.place == 1 ? palette::gold : palette::muted};
  const std::string clock = round_clock(hud.frame, &player);
  const std::string place = has_rivals(hud.frame) ? place_text(player.place) : "";
  const double width = canvas.text_width(clock, figures) + 36 * unit +
                       (place.empty() ? 0 : std::max(canvas.text_width(place, rank), 40 * unit) + 12 * unit);
  const Rect pill{hud.viewport.right() - hud_margin * unit - width, hud.viewport.y + hud_margin * unit, width,
                  pill_height * unit};
  if (hud.has_clock) {
    canvas.rounded_box(pill, pill.height / 2, hud_panel);
    if (!place.empty()) canvas.text(place, {pill.x + 18 * unit, pill.centre().y}, rank);
    canvas.text(clock, {pill.right() - 18 * unit, pill.centre().y}, figures);
  }
  if (!hud.frame.link.poor) return;
  const Rect sign{pill.right() - 122 * unit, pill.bottom() + 6 * unit, 122 * unit, 30 * unit};
  canvas.rounded_box(sign, sign.height / 2, hud_panel);
  draw_symbol(hud, Symbol::signal, {sign.x + 22 * unit, sign.centre().y}, 16, palette::accent);
  canvas.text("Poor link", {sign.x + 38 * unit, sign.centre().y},
              {.size = 16 * unit, .colour = palette::accent});
}

void draw_progress(const Hud& hud, const FramePlayer& viewer) {
  Canvas& canvas = hud.canvas;
  const double unit = hud.unit;
  const double half = std::min(hud.viewport.width * 0.22, 230 * unit);
  const Vec2 start{hud.viewport.centre().x - half, hud.viewport.bottom() - 20 * unit};
  const Vec2 end = start + Vec2{2 * half, 0};
  const auto place_of = [&](const FramePlayer& player) {
    return player.flags & pose_flag::finished
               ? end
               : lerp(start, end, race_progress(*hud.frame.level, to_fixed_vec(player.position)));
  };
  canvas.line(start, end, 10 * unit, hud_panel);
  canvas.line(start, end, 4 * unit, faded(palette::muted, 0.6));
  canvas.line(start, place_of(viewer), 4 * unit, player_colour(viewer.colour));
  const Pen flag = Pen::upright(canvas, end + Vec2{18 * unit, 0}, 17 * unit);
  flag.draw(flag.region(chequer_figure).cropped({-0.5, -1, 1, 2}), {});
  for (const FramePlayer& player : hud.frame.players) {
    if (&player == &viewer) continue;
    canvas.circle(place_of(player), 7 * unit, palette::ink);
    canvas.circle(place_of(player), 5 * unit,
                  player.best_run ? palette::muted : player_colour(player.colour));
  }
  draw_portrait(canvas, viewer.colour, place_of(viewer), 19 * unit);
}

// Draws a line of text on a rounded panel, since gold or white text is unreadable against the sun.
void draw_notice(const Hud& hud, std::string_view text, double y, Colour colour, double size = 19) {
  const TextStyle style{.size = size * hud.unit,
                        .colour = colour,
                        .align = Align::centre,
                        .max_width = hud.viewport.width * 0.85};
  const double height = (size + 15) * hud.unit;
  const Rect pill =
      Rect::around({hud.viewport.centre().x, y}, {hud.canvas.text_width(text, style) + height, height});
  hud.canvas.rounded_box(pill, pill.height / 2, hud_panel);
  hud.canvas.text(text, pill.centre(), style);
}

void draw_headline(const Hud& hud, std::string_view text, double y, double size, Colour colour) {
  TextStyle style{.size = size * hud.unit,
                  .colour = faded(palette::ink, 0.55),
                  .align = Align::centre,
                  .max_width = hud.viewport.width * 0.9};
  hud.canvas.text(text, {hud.viewport.centre().x, y + style.size * 0.055}, style);
  style.colour = colour;
  hud.canvas.text(text, {hud.viewport.centre().x, y}, style);
}

void draw_title_card(const Hud& hud, std::string_view aim, double top) {
  Canvas& canvas = hud.canvas;
  const double unit = hud.unit;
  const std::string& title = hud.frame.level->title;
  const TextStyle heading{.size = 32 * unit,
                          .colour = palette::paper,
                          .align = Align::centre,
                          .max_width = hud.viewport.width * 0.8};
  const TextStyle line{.size = 18 * unit, .colour = palette::accent, .align = Align::centre};
  const double width = std::max(canvas.text_width(title, heading), canvas.text_width(aim, line)) + 56 * unit;
  const double x = hud.viewport.centre().x;
  canvas.rounded_box({x - width / 2, top - 20 * unit, width, 80 * unit}, 22 * unit, hud_panel);
  canvas.text(title, {x, top + 7 * unit}, heading);
  canvas.text(aim, {x, top + 39 * unit}, line);
}

void draw_pinned_frame(const Hud& hud, const FramePlayer& player) {
  const Colour colour = player_colour(player.colour);
  const double unit = hud.unit;
  // The frame looks like a viewfinder's, heavier at the corners.
  const Rect& view = hud.viewport;
  const double thin = std::ceil(2.5 * unit);
  for (const double border : {std::ceil(1.5 * unit), 0.0}) {
    for (const Vec2 corner : corners_of(view)) {
      for (const Vec2 size : {Vec2{view.width / 2, thin}, Vec2{thin, view.height / 2}, Vec2{110, 7} * unit,
                              Vec2{7, 110} * unit}) {
        hud.canvas.fill(Rect::around(corner, size * 2).grown(border).within(view),
                        border > 0 ? palette::ink : mix(colour, white, 0.35));
      }
    }
  }
  const Rect tab{view.x + hud_margin * unit, view.y + (hud_margin + pill_height + 6) * unit, 118 * unit,
                 30 * unit};
  hud.canvas.rounded_box(tab, tab.height / 2, hud_panel);
  Pen::upright(hud.canvas, {tab.x + 22 * unit, tab.bottom() - 5 * unit}, 21 * unit)
      .draw(pin_figure, 0, {}, colour);
  hud.canvas.text("Pinned", {tab.x + 38 * unit, tab.centre().y}, {.size = 19 * unit, .colour = colour});
}

void draw_news(const Hud& hud, const FramePlayer& player) {
  const Frame& frame = hud.frame;
  const double top = hud.viewport.y + (hud_margin + pill_height + 23) * hud.unit;
  if (frame.match->results) return;
  if (player.flags & pose_flag::finished) {
    draw_notice(hud, has_rivals(frame) ? place_text(player.place) + "!" : "Finished!", top + 66 * hud.unit,
                palette::gold, 56);
  }
  if (player.flags & pose_flag::ghost) draw_notice(hud, "Out of lives: fly to a friend", top, palette::paper);
  if (frame.mode().is_race() && frame.match->ends_at != never) {
    draw_notice(hud, fmt::format("Race ends in {}", std::max(0, ceil_of(seconds_left(frame)))), top,
                seconds_left(frame) < hurry_seconds ? palette::danger : palette::paper);
  }
}

}  // namespace

std::string round_clock(const Frame& frame, const FramePlayer* player) {
  const MatchState& match = *frame.match;
  const double now = std::max(0.0, match.results ? match.results->ended : frame.tick);
  if (frame.mode().is_race()) {
    return clock_text(player && player->score.finish_tick != never ? player->score.finish_tick : now);
  }
  const Tick limit = std::min(match.ends_at, mode_of(match.round.mode).time_limit_ticks);
  const int seconds = limit == never ? floor_of(now / ticks_per_second)
                                     : std::max(0, ceil_of((limit - now) / ticks_per_second));
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

void draw_opening(const Hud& hud) {
  const Mode& mode = hud.frame.mode();
  const double seconds = hud.frame.tick / ticks_per_second;
  const double top = hud.viewport.y + (mode.countdown_ticks > 0 ? 136 : 96) * hud.unit;
  if (const double shown = ((mode.countdown_ticks > 0 ? 0 : opening_end(mode)) - seconds) * 3; shown > 0) {
    hud.canvas.set_opacity(smooth_step(shown));
    draw_title_card(hud, mode.aim, top);
  }
  if (mode.countdown_ticks > 0 && seconds < opening_end(mode)) {
    const double beat = seconds - std::floor(seconds);
    const double swell = hud.time > 0 ? 9 * hud.unit * (1 - smooth_step(beat * 4)) : 0;
    const Vec2 centre{hud.viewport.centre().x, hud.viewport.y + 60 * hud.unit};
    hud.canvas.set_opacity(seconds < 0 ? 1 : smooth_step((1 - beat) * 3));
    hud.canvas.circle(centre, 46 * hud.unit + swell, hud_panel);
    hud.canvas.ring(centre, 46 * hud.unit + swell, 4 * hud.unit,
                    seconds < 0 ? palette::accent : palette::good);
    draw_headline(hud, seconds < 0 ? std::to_string(ceil_of(-seconds)) : "Go!", centre.y,
                  seconds < 0 ? 62 : 42, seconds < 0 ? palette::paper : palette::good);
  }
  hud.canvas.set_opacity(1);
}

void draw_hud(const Hud& hud, const FramePlayer& player) {
  if (player.flags & pose_flag::pinned) draw_pinned_frame(hud, player);
  draw_player_pill(hud, player);
  draw_clock_pill(hud, player);
  if (hud.frame.mode().is_race()) draw_progress(hud, player);
  draw_news(hud, player);
}

}  // namespace sidelong
