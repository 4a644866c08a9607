#include "client/screens/play/practice.hpp"

#include <utility>

#include "shared/base/error.hpp"

namespace sidelong {
namespace {

constexpr Tick click_hint_ticks = 4 * ticks_per_second;

bool plays_own_level(const ScreenStack& stack) {
  OwnServer* server = stack.game()->server();
  try {
    return server && find_level(server->level_source(), stack.folders().levels()).parent_path() !=
                         shipped_folder() / "levels";
  } catch (const Error&) {
    return true;  // a shipped level does not go missing
  }
}

}  // namespace

void Practice::show(ScreenStack& stack, Ui& ui, const Frame& frame) {
  const Round& round = frame.match->round;
  if (std::exchange(round_, round.number) != round.number) is_own_level_ = plays_own_level(stack);
  const bool can_place = is_own_level_ && !stack.game()->ready_seats().empty();
  const Vec2 foot{Ui::page.centre().x, ui.window().bottom() - 22};
  if (round.is_practice) {
    ui.banner("Practice: this round sets no record", foot, palette::gold, 15);
  } else if (can_place && frame.tick < click_hint_ticks) {
    ui.banner("Click anywhere to go there", foot, palette::paper, 15);
  }
  if (!can_place || ui.press().kind != Press::Kind::click) return;
  const std::optional<GameView::WorldPoint> point = stack.view().point_in_world(ui.press().pointer);
  if (point) stack.game()->server()->place(point->player, point->position);
}

}  // namespace sidelong
