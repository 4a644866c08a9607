#include "client/screens/lobby/level_rows.hpp"

#include <fmt/core.h>

#include "client/assets/theme.hpp"
#include "client/screens/stack/medals.hpp"

namespace sidelong {
namespace {

constexpr double medal_pitch = 23;

const LevelProgress* progress_of(const RowContext& context, const LevelCard& card) {
  return card.entry ? context.stack.progress().find(card.name()) : nullptr;
}

void draw_medal_row(Ui& ui, const std::vector<Medal>& medals, Vec2 centre) {
  for (std::size_t index = 0; index < medals.size(); ++index) {
    const Vec2 offset{(index - (medals.size() - 1) / 2.0) * medal_pitch, 0};
    draw_medal(ui, medals[index].kind, centre + offset, 10.5, medals[index].is_earned);
  }
}

void draw_framed(RowContext& context, const CardPtr& card, const Rect& picture, Colour frame) {
  Ui& ui = context.ui;
  if (card == context.selected) ui.box(picture.grown(6), 18, context.cursor);
  draw_level_picture(ui, *card, picture, card == context.selected ? context.cursor : frame, context.may_load);
  if (!progress_of(context, *card)) return;
  const Vec2 corner{picture.right() - 6, picture.y + 6};
  ui.circle(corner, 13, palette::panel);
  ui.circle(corner, 11, palette::good);
  ui.tick_mark(corner, 6, palette::ink);
}

void draw_open_tile(const RowContext& context, const Rect& picture, Vec2 caption) {
  Ui& ui = context.ui;
  const Colour colour = context.selected ? palette::muted : context.cursor;
  ui.outline(picture.grown(4), 16, context.selected ? 2 : 5, colour);
  for (const Vec2 arm : {Vec2{20, 0}, Vec2{0, 20}})
    ui.line(picture.centre() - arm, picture.centre() + arm, 6, colour);
  ui.text("Open a map…", caption, {19, colour});
}

// `round` is the card's place in a cup, from 1, or 0.
Rect draw_grid_card(RowContext& context, const CardPtr& card, const Rect& cell, std::size_t round) {
  Ui& ui = context.ui;
  const Rect picture{cell.x + 12, cell.y + 12, cell.width - 24, cell.height - 54};
  const Vec2 caption{picture.x + 2, picture.bottom() + 24};
  if (!card) {
    draw_open_tile(context, picture, caption);
    return cell;
  }
  draw_framed(context, card, picture, palette::raised);
  const std::vector<Medal> medals =
      round > 0 ? std::vector<Medal>{} : medals_of(*card, progress_of(context, *card));
  const double medals_width = medals.size() * medal_pitch;
  ui.text(card->title, caption,
          {.size = 19,
           .colour = card == context.selected ? context.cursor : palette::paper,
           .max_width = picture.width - medals_width - 8});
  draw_medal_row(ui, medals, {picture.right() - medals_width / 2, caption.y});
  const Rect tag{picture.x + 6, picture.y + 6, round > 0 ? 104.0 : 56.0, 26};
  if (card->entry) ui.box(tag, 9, faded(palette::panel, 0.92));
  if (round > 0) {
    ui.text(fmt::format("{} · {}", round, mode_of(card->modes.front()).title), tag.centre(),
            {16, palette::paper, Align::centre});
  } else if (card->entry) {
    draw_difficulty(ui, card->entry->difficulty, tag.centre());
  }
  return cell;
}

// Draws a world's sky and mountains, its name, and how much of it is done.
void draw_world_band(const RowContext& context, const LevelPage::Row& row, const Rect& band) {
  Ui& ui = context.ui;
  const LevelPtr& first = row.cards.front()->level;
  const Theme& theme = theme_named(first ? first->theme : "");
  const Colour sky = mix(palette::raised, theme.sky[1], 0.4);
  ui.box(band, 16, sky);
  constexpr int peaks = 9;
  const double half = (band.width - 28) / (peaks + 1);
  for (int peak = 0; peak < peaks; ++peak) {
    const Vec2 foot{band.x + 14 + (peak + 1) * half, band.bottom()};
    const double height = band.height * (0.42 + 0.2 * std::sin(peak * 2.4 + band.y));
    ui.canvas().triangle(ui.pixels(foot - Vec2{half, 0}), ui.pixels(foot - Vec2{0, height}),
                         ui.pixels(foot + Vec2{half, 0}),
                         mix(sky, palette::ink, peak % 2 == 0 ? 0.18 : 0.32));
  }
  const auto finished = std::ranges::count_if(
      row.cards, [&](const CardPtr& card) { return progress_of(context, *card) != nullptr; });
  ui.text(row.title, band.low() + Vec2{16, 19}, {19, palette::paper});
  ui.text(fmt::format("{} of {}", finished, row.cards.size()), {band.right() - 16, band.y + 19},
          {16, finished == std::ssize(row.cards) ? palette::gold : palette::paper, Align::right});
}

// Returns where a world's level stands on its winding trail.
Rect stop_on_trail(const Rect& band, std::size_t column, std::size_t columns) {
  const double pitch = (band.width - 16) / columns;
  const double height = std::min(band.height - 70, (pitch - 34) * 0.7);
  const double sway = std::min(24.0, (band.height - height - 58) / 2) * (column % 2 == 0 ? 1 : -1);
  return Rect::around({band.x + 8 + (column + 0.5) * pitch, band.centre().y + 9 + sway},
                      {std::min(pitch - 34, height * 1.8), height});
}

Rect draw_map_stop(RowContext& context, const LevelPage::Row& row, std::size_t column, const Rect& band) {
  Ui& ui = context.ui;
  const std::size_t columns = std::max<std::size_t>(row.cards.size(), 4);
  const CardPtr& card = row.cards[column];
  const LevelProgress* progress = progress_of(context, *card);
  const Rect picture = stop_on_trail(band, column, columns);
  if (column + 1 < row.cards.size()) {
    const Vec2 from = picture.centre();
    const Vec2 to = stop_on_trail(band, column + 1, columns).centre();
    const int dots = static_cast<int>(length(to - from) / 12);
    for (int dot = 0; dot < dots; ++dot)
      ui.circle(lerp(from, to, 1.0 * dot / dots), 3, progress ? palette::gold : palette::muted);
  }
  draw_framed(context, card, picture, palette::panel);
  draw_medal_row(ui, medals_of(*card, progress), {picture.centre().x, picture.bottom() + 2});
  if (card == context.selected) {
    const Game& game = *context.stack.game();
    const std::vector<std::size_t> seats = game.taken_seats();
    for (std::size_t place = 0; place < seats.size(); ++place) {
      ui.portrait(game.seat(seats[place])->colour,
                  picture.centre() + Vec2{(place - (seats.size() - 1) / 2.0) * 26, 4}, 24,
                  context.stack.seconds(), true);
    }
  }
  return picture.grown(10);
}

}  // namespace

std::optional<std::size_t> show_level_row(RowContext& context, const LevelPage& page, std::size_t row,
                                          const Rect& band) {
  const std::vector<CardPtr>& cards = page.rows[row].cards;
  const bool is_map = page.kind == LevelPage::Kind::map;
  if (is_map) draw_world_band(context, page.rows[row], band.grown(-3));
  std::optional<std::size_t> clicked;
  for (std::size_t column = 0; column < cards.size(); ++column) {
    const Rect cell{band.x + column * band.width / grid_columns, band.y, band.width / grid_columns,
                    band.height};
    const std::size_t round = page.kind == LevelPage::Kind::cup ? row * grid_columns + column + 1 : 0;
    const Rect target = is_map ? draw_map_stop(context, page.rows[row], column, band.grown(-3))
                               : draw_grid_card(context, cards[column], cell, round);
    if (context.ui.take_click(target)) clicked = column;
  }
  return clicked;
}

}  // namespace sidelong
