#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/menus/screens.hpp"
#include "client/screens/widgets/menu.hpp"
#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

std::string saved_when(const std::filesystem::path& file) {
  std::error_code failure;
  const auto time = std::chrono::file_clock::to_sys(
      std::chrono::floor<std::chrono::seconds>(std::filesystem::last_write_time(file, failure)));
  if (failure) return "";
  return fmt::format("{:%d %b %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

// Returns how the round ended. It is empty for a lone player's round, and in a replay of release 0.1.0.
std::string ending_of(const ReplaySummary& summary) {
  if (!summary.winner.empty()) return summary.winner + " won";
  if (summary.outcome == Outcome::open) return "Not finished";
  if (summary.outcome == Outcome::won) return "Completed";
  if (summary.outcome == Outcome::lost) return "Out of lives";
  return summary.outcome && summary.names.size() > 1 ? "A tie" : "";
}

void draw_replay(Ui& ui, const Menu::Row& row, const StoredReplay& replay) {
  const ReplaySummary& summary = replay.summary;
  const Vec2 left{row.rect.x + 24, row.rect.centre().y};
  ui.text(summary.title, left, {.size = 22, .colour = row.ink, .max_width = 220});
  ui.text(mode_of(summary.mode).title, left + Vec2{232, 0}, {19, row.soft});
  ui.text(fmt::format("{}", fmt::join(summary.names, ", ")), left + Vec2{324, 0},
          {.size = 19, .colour = row.soft, .max_width = 230});
  ui.text(ending_of(summary), left + Vec2{570, 0},
          {.size = 19, .colour = summary.outcome == Outcome::open ? row.soft : row.ink, .max_width = 190});
  ui.text(saved_when(replay.file), left + Vec2{776, 0}, {19, row.soft});
  ui.text(clock_text(replay.is_best_run ? summary.own_finish : summary.length),
          {row.rect.right() - 24, left.y}, {20, row.ink, Align::right});
  if (!replay.is_best_run) return;
  const Rect badge = Rect::around({row.rect.right() - 160, left.y}, {90, 26});
  ui.pill(badge, row.focused ? palette::ink : palette::gold);
  ui.text("Best run", badge.centre(), {15, row.focused ? palette::gold : palette::ink, Align::centre});
}

class ReplaysScreen : public Screen {
 public:
  explicit ReplaysScreen(std::vector<StoredReplay> replays) : replays_(std::move(replays)) {}

  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_landscape(ui);
    ui.hints({ui.accept_hint("Watch"), ui.back_hint()});
    const Rect area = menu_panel(ui, "Replays", std::max<std::size_t>(replays_.size(), 3), 1160);
    if (replays_.empty()) {
      ui.text("Every round that you play is kept here. Go and play one!", area.centre() - Vec2{0, 12},
              {22, palette::muted, Align::centre, false});
    }
    Menu menu(ui, focus_, area);
    for (const StoredReplay& replay : replays_) {
      const Menu::Row row = menu.blank_row();
      if (row.shown) draw_replay(ui, row, replay);
      if (menu.chosen(row)) stack.push(watch_screen(stack, replay.file));
    }
    if (ui.take_back()) stack.pop();
  }

 private:
  std::vector<StoredReplay> replays_;
  Focus focus_;
};

}  // namespace

ScreenPtr replays_screen(ScreenStack& stack) {
  return std::make_unique<ReplaysScreen>(stack.library().list());
}

}  // namespace sidelong
