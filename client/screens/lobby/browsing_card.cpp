#include "client/screens/lobby/browsing_card.hpp"

#include "client/screens/widgets/level_art.hpp"

namespace sidelong {

void show_browsing(ScreenStack& stack, Ui& ui) {
  const Browsing& browsing = stack.game()->session().match_state().browsing;
  if (stack.game()->control() || browsing.title.empty()) return;
  const CardPtr card = stack.levels().named(browsing.name);
  const Rect panel{ui.window().right() - 306, 136, 290, card ? 250.0 : 110.0};
  const double x = panel.centre().x;
  ui.panel(panel);
  ui.text("The host is choosing", {x, panel.y + 24}, {16, palette::muted, Align::centre});
  bool may_load = true;
  if (card) draw_level_picture(ui, *card, {panel.x + 19, panel.y + 48, 252, 126}, palette::raised, may_load);
  ui.text(browsing.title, {x, panel.bottom() - 52},
          {22, palette::accent, Align::centre, true, panel.width - 24});
  ui.text(mode_of(browsing.mode).title, {x, panel.bottom() - 24}, {17, palette::paper, Align::centre});
}

}  // namespace sidelong
