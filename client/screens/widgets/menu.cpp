#include "client/screens/widgets/menu.hpp"

#include <utility>

#include <fmt/core.h>

namespace sidelong {
namespace {

constexpr double row_gap = 8;
constexpr double row_margin = 24;
constexpr int slider_step = 5;

}  // namespace

Menu::Menu(Ui& ui, Focus& focus, const Rect& area, double pitch, bool active)
    : ui_(ui),
      focus_(focus),
      area_(area),
      pitch_(pitch),
      capacity_((area.height + row_gap) / pitch),
      active_(active) {}

Menu::~Menu() {
  if (rows_ == 0 || !active_) return;
  const int step = ui_.take(Nav::up) ? -1 : static_cast<int>(ui_.take(Nav::down));
  if (step != 0) ui_.sound(Cue::menu_move);
  focus_.row = cycled(std::min(focus_.row, rows_ - 1), step, rows_);

  if (rows_ <= capacity_) {
    focus_.first_shown = 0;
    return;
  }
  const std::size_t row = focus_.row;
  focus_.first_shown = std::clamp(std::min(focus_.first_shown, rows_ - capacity_),
                                  std::max(row + 1, capacity_) - capacity_, row);
  const double fraction = area_.height / rows_;
  ui_.pill({area_.right() + 8, area_.y, 6, area_.height}, palette::raised);
  ui_.pill(
      {area_.right() + 8, area_.y + focus_.first_shown * fraction, 6, std::max(capacity_ * fraction, 6.0)},
      palette::muted);
}

Menu::Row Menu::blank_row() {
  const std::size_t index = rows_++;
  const double place = 1.0 * index - focus_.first_shown;
  Row row{.rect = {area_.x, area_.y + place * pitch_, area_.width, pitch_ - row_gap},
          .shown = place >= 0 && place < capacity_};
  if (row.shown && ui_.pointer_in(row.rect) && std::exchange(focus_.row, index) != index) {
    ui_.sound(Cue::menu_move);
  }
  row.focused = active_ && focus_.row == index;
  row.ink = row.focused ? palette::ink : palette::paper;
  row.soft = row.focused ? mix(palette::ink, palette::accent, 0.2) : palette::muted;
  if (row.shown) {
    ui_.box(row.rect.grown(row.focused ? 2 : 0), std::min(row.rect.height / 2, 24.0),
            row.focused ? palette::accent : mix(palette::panel, palette::raised, 0.6));
  }
  return row;
}

bool Menu::chosen(const Row& row) {
  if (!row.focused || !(ui_.take(Nav::accept) || (row.shown && ui_.take_click(row.rect)))) return false;
  ui_.sound(Cue::menu_accept);
  return true;
}

Menu::Row Menu::labelled_row(std::string_view label, double space) {
  const Row row = blank_row();
  if (row.shown) {
    ui_.text(label, {row.rect.x + row_margin, row.rect.centre().y},
             {.size = text_size(), .colour = row.ink, .max_width = row.rect.width - 2 * row_margin - space});
  }
  return row;
}

bool Menu::button(std::string_view label) {
  const Row row = blank_row();
  if (row.shown) {
    ui_.text(label, row.rect.centre(),
             {text_size(), row.ink, Align::centre, true, row.rect.width - row_margin});
  }
  return chosen(row);
}

bool Menu::field(std::string_view label, std::string_view value) {
  const double space = std::min(ui_.text_width(value, {text_size()}) + 2, area_.width * 0.6);
  const Row row = labelled_row(label, space);
  if (row.shown) {
    ui_.text(value, {row.rect.right() - row_margin, row.rect.centre().y},
             {text_size(), row.soft, Align::right, true, space});
  }
  return chosen(row);
}

int Menu::choice(std::string_view label, std::string_view value) {
  const double space = std::min(area_.width * 0.48, 230.0);
  const Row row = labelled_row(label, space);
  const Rect dial{row.rect.right() - row_margin - space, row.rect.y, space, row.rect.height};
  if (row.shown) {
    ui_.chevron({dial.x + 6, dial.centre().y}, -1, row.soft);
    ui_.chevron({dial.right() - 6, dial.centre().y}, 1, row.soft);
    ui_.text(value, dial.centre(), {text_size(), row.ink, Align::centre, true, space - 40});
  }
  if (!row.focused) return 0;
  const int step = ui_.take_click({dial.x - 20, dial.y, 70, dial.height}) ? -1 : ui_.take_sideways();
  if (step != 0) ui_.sound(Cue::menu_move);
  return step != 0 ? step : static_cast<int>(chosen(row));
}

bool Menu::toggle(std::string_view label, bool& value) {
  const Row row = labelled_row(label, 60);
  const bool flips = chosen(row) || (row.focused && !ui_.press().repeated && ui_.take_sideways() != 0);
  value = value != flips;
  if (row.shown) {
    const Rect track = Rect::around({row.rect.right() - row_margin - 22, row.rect.centre().y}, {52, 28});
    ui_.pill(track, palette::ink);
    if (value) ui_.pill(track.grown(-2), palette::good);
    ui_.circle(track.centre() + Vec2{value ? 12.0 : -12.0, 0}, 9, value ? palette::ink : palette::muted);
  }
  return flips;
}

bool Menu::slider(std::string_view label, int& percent, int min, int max) {
  const Row row = labelled_row(label, 260);
  const Rect track{row.rect.right() - row_margin - 256, row.rect.centre().y - 4, 180, 8};
  const int before = percent;
  if (row.focused) {
    const std::optional<Vec2> pointer = ui_.pointer_in(track.grown(16));
    if (ui_.take_click(track.grown(16))) {
      percent = static_cast<int>(std::lround((pointer->x - track.x) / track.width * 100 / slider_step)) *
                slider_step;
    }
    percent = std::clamp(percent + slider_step * ui_.take_sideways(), min, max);
  }
  if (row.shown) {
    const Colour colour = row.focused ? palette::ink : palette::accent;
    ui_.bar(track, percent / 100.0, colour);
    ui_.circle({track.x + track.width * percent / 100, track.centre().y}, 10, colour);
    ui_.text(fmt::format("{}%", percent), {row.rect.right() - row_margin, track.centre().y},
             {text_size() * 0.9, row.soft, Align::right});
  }
  if (percent != before) ui_.sound(Cue::menu_move);
  return percent != before;
}

Rect menu_panel(Ui& ui, std::string_view title, std::size_t rows, double width, double pitch) {
  constexpr double title_height = 76;
  constexpr double padding = 24;
  constexpr double max_height = 550;
  const double height = std::min(1.0 * rows, std::floor(max_height / pitch)) * pitch - row_gap;
  const Rect panel =
      Rect::around({Ui::page.centre().x, 336}, {width + 2 * padding, height + title_height + padding});
  ui.panel(panel);
  ui.text(title, {panel.centre().x, panel.y + 40}, {32, palette::paper, Align::centre, true, width});
  return {panel.x + padding, panel.y + title_height, width, height};
}

}  // namespace sidelong
