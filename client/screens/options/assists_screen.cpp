#include <fmt/core.h>

#include "client/screens/options/screens.hpp"
#include "client/screens/widgets/menu.hpp"

namespace sidelong {
namespace {

constexpr int text_size_step = 25;
constexpr int speed_step = 10;

void show_host_assists(Menu& menu, Game& game) {
  Assists assists = game.assists();
  const int step = menu.choice("Speed on a journey", fmt::format("{}%", assists.speed_percent));
  assists.speed_percent =
      std::clamp<int>(assists.speed_percent + step * speed_step, Assists::min_speed_percent, 100);
  menu.toggle("No deaths on a journey", assists.no_deaths);
  if (assists != game.assists()) game.set_assists(assists);
}

class AssistsScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    ui.hints({{ui.on_pad() ? "D-pad" : "Arrows", "Change"}, ui.back_hint()});
    Game* hosted = stack.game() && stack.game()->control() ? stack.game() : nullptr;
    const MatchState* match = hosted ? &hosted->session().match_state() : nullptr;
    const bool can_skip = match && mode_of(match->round.mode).keeps_together && !match->results;
    const std::size_t rows = 1 + limits::seats + (hosted ? 2 : 0) + (can_skip ? 1 : 0);
    const Rect area = menu_panel(ui, "Assists", rows + 1, 660);
    Menu menu(ui, focus_, area);
    if (hosted) show_host_assists(menu, *hosted);
    if (can_skip && menu.button("Skip to the next checkpoint")) {
      hosted->control()->skip_checkpoint();
      stack.return_to_game();
    }
    Settings& settings = stack.settings();
    const int step = menu.choice("Text size in play", fmt::format("{}%", settings.text_size));
    settings.text_size = std::clamp(settings.text_size + step * text_size_step, 100, Settings::max_text_size);
    for (std::size_t seat = 0; seat < limits::seats; ++seat) {
      bool& toggles = settings.players[seat].pin_toggles;
      if (menu.choice(fmt::format("Player {}'s pin", seat + 1), toggles ? "Toggle" : "Hold") != 0)
        toggles = !toggles;
    }
    ui.paragraph(
        hosted ? "With a slower speed, no deaths or a skip, a run makes progress and sets no record."
               : "On a journey, the host can also slow the game, turn off deaths or skip a checkpoint.",
        {area.centre().x, area.bottom() - 22}, {16, palette::muted, Align::centre, false, area.width});
    if (ui.take_back()) stack.pop();
  }

 private:
  Focus focus_;
};

}  // namespace

ScreenPtr assists_screen() { return std::make_unique<AssistsScreen>(); }

}  // namespace sidelong
