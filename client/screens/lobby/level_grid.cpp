#include "client/screens/lobby/level_grid.hpp"

#include "client/screens/lobby/level_rows.hpp"

namespace sidelong {

void LevelPage::add(const LevelSection& section) {
  const std::size_t columns = kind == Kind::map ? map_columns : grid_columns;
  for (std::size_t index = 0; index < section.cards.size(); ++index) {
    if (index % columns == 0) rows.push_back({section.title});
    rows.back().cards.push_back(section.cards[index]);
  }
}

void LevelGrid::select(const std::string& source) {
  for (std::size_t page = 0; page < pages_.size(); ++page) {
    for (std::size_t row = 0; row < pages_[page].rows.size(); ++row) {
      const std::vector<CardPtr>& cards = pages_[page].rows[row].cards;
      const auto found =
          std::ranges::find_if(cards, [&](const CardPtr& card) { return card && card->source == source; });
      if (found == cards.end()) continue;
      std::tie(page_, row_, column_) = std::tuple(page, row, found - cards.begin());
      return;
    }
  }
}

CardPtr LevelGrid::selected() const {
  return pages_[page_].kind == LevelPage::Kind::cup ? nullptr : pages_[page_].rows[row_].cards[column_];
}

LevelGrid::Action LevelGrid::show(ScreenStack& stack, Ui& ui, bool has_focus) {
  const auto before = std::tuple(page_, row_, column_, on_tabs_);
  const Action steered = has_focus ? steer(ui) : Action::none;
  show_tabs(ui, has_focus);
  ui.panel(area);
  const Action clicked = show_rows(stack, ui, has_focus);
  if (before != std::tuple(page_, row_, column_, on_tabs_)) ui.sound(Cue::menu_move);
  return std::max(steered, clicked);
}

void LevelGrid::turn_to(std::size_t page) {
  page_ = page;
  row_ = column_ = first_shown_ = 0;
  on_tabs_ = on_tabs_ || pages_[page].kind == LevelPage::Kind::cup;
}

LevelGrid::Action LevelGrid::steer(Ui& ui) {
  const int across = ui.take_sideways();
  const int turn =
      ui.take_key("leftshoulder") ? -1 : static_cast<int>(ui.take_key("rightshoulder") || ui.take_key("Tab"));
  if (const int step = on_tabs_ ? turn + across : turn) {
    turn_to(cycled(page_, step, pages_.size()));
  } else if (on_tabs_) {
    if (!ui.take(Nav::down) && !ui.take(Nav::accept)) return Action::none;
    if (page().kind == LevelPage::Kind::cup) return Action::select;
    on_tabs_ = false;
  } else {
    if (across != 0) step_along(across);
    if (ui.take(Nav::down) && row_ + 1 < page().rows.size()) ++row_;
    if (ui.take(Nav::up)) on_tabs_ = std::exchange(row_, std::max<std::size_t>(row_, 1) - 1) == 0;
    column_ = std::min(column_, page().rows[row_].cards.size() - 1);
    if (ui.take(Nav::accept)) return Action::select;
  }
  return Action::none;
}

// Goes to the level before or after, which may be in another row.
void LevelGrid::step_along(int step) {
  const std::vector<LevelPage::Row>& rows = page().rows;
  if (step < 0 ? column_ > 0 : column_ + 1 < rows[row_].cards.size()) {
    column_ += step;
    return;
  }
  row_ = cycled(row_, step, rows.size());
  column_ = step < 0 ? rows[row_].cards.size() - 1 : 0;
}

void LevelGrid::show_tabs(Ui& ui, bool has_focus) {
  constexpr Rect bar{30, 18, 1220, 58};
  ui.panel(bar);
  ui.text("Choose a level", {bar.x + 26, bar.centre().y}, {26, palette::paper});
  const double pitch = std::min(136.0, 970.0 / pages_.size());
  for (std::size_t index = 0; index < pages_.size(); ++index) {
    const Rect tab{bar.right() - 8 - (pages_.size() - index) * pitch, bar.y + 9, pitch - 2, bar.height - 18};
    if (ui.take_click(tab)) turn_to(index);
    if (index == page_) ui.pill(tab, on_tabs_ && has_focus ? palette::accent : palette::paper);
    ui.text(pages_[index].title, tab.centre(),
            {19, index == page_ ? palette::ink : palette::muted, Align::centre, true, tab.width - 8});
  }
}

LevelGrid::Action LevelGrid::show_rows(ScreenStack& stack, Ui& ui, bool has_focus) {
  const LevelPage& shown = page();
  const std::size_t capacity =
      std::min(shown.rows.size(), shown.kind == LevelPage::Kind::map ? map_rows : grid_rows);
  if (capacity == 0) return Action::none;
  first_shown_ = std::clamp(first_shown_, std::max(row_ + 1, capacity) - capacity, row_);
  const Rect inside = area.grown(-12);
  const double pitch =
      inside.height / (shown.kind == LevelPage::Kind::map ? std::max<std::size_t>(capacity, 2) : grid_rows);
  RowContext context{stack, ui, selected(), has_focus && !on_tabs_ ? palette::accent : palette::paper};
  Action action = Action::none;
  for (std::size_t row = first_shown_; row < first_shown_ + capacity; ++row) {
    const Rect band{inside.x, inside.y + (row - first_shown_) * pitch, inside.width, pitch};
    const std::optional<std::size_t> clicked = show_level_row(context, shown, row, band);
    if (!clicked || shown.kind == LevelPage::Kind::cup) continue;
    if ((row == row_ && *clicked == column_) || !shown.rows[row].cards[*clicked]) action = Action::play;
    std::tie(row_, column_, on_tabs_) = std::tuple(row, *clicked, false);
  }
  if (capacity < shown.rows.size()) {
    const double length = (inside.height - 24) / shown.rows.size();
    ui.pill({area.right() - 9, inside.y + 12 + first_shown_ * length, 4, std::max(capacity * length, 6.0)},
            palette::muted);
  }
  return action;
}

}  // namespace sidelong
