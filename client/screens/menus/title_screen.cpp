#include <numbers>

#include "client/screens/menus/screens.hpp"
#include "client/screens/options/screens.hpp"
#include "client/screens/play/start.hpp"
#include "client/screens/widgets/menu.hpp"
#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

// Draws the game's name on several layers, which slide past each other as depth layers do.
void draw_wordmark(Ui& ui, Vec2 centre, double seconds) {
  const Vec2 depth{5 * std::sin(seconds * 0.7), 7};
  const auto word = [&](Vec2 offset, Colour colour) {
    ui.text("Sidelong", centre + offset, {124, colour, Align::centre});
  };
  word(depth * 2.2, faded(palette::ink, 0.3));
  constexpr int outline_steps = 16;
  for (int step = 0; step < outline_steps; ++step) {
    const Vec2 out = Transform::turning(step * 2 * std::numbers::pi / outline_steps)({6, 0});
    word(out + depth * (out.y > 0 ? 0.7 : 0), palette::panel);
  }
  word(depth * 0.7, palette::accent);
  word({}, palette::paper);
}

void draw_ledge(Ui& ui, const Rect& ledge) {
  ui.box(ledge, 14, mix(palette::panel, palette::raised, 0.4));
  ui.pill({ledge.x - 4, ledge.y - 2, ledge.width + 8, 11}, palette::accent);
}

void draw_friends(Ui& ui, double seconds) {
  constexpr double size = 64;
  constexpr std::array ledges{Rect{70, 560, 190, 46}, Rect{270, 440, 130, 46}, Rect{880, 470, 130, 46},
                              Rect{1030, 570, 180, 46}};
  for (std::size_t index = 0; index < ledges.size(); ++index) {
    const Rect& ledge = ledges[index];
    draw_ledge(ui, ledge);
    const bool cheers = static_cast<std::size_t>(seconds / 2) % ledges.size() == index;
    ui.portrait(index, {ledge.centre().x, ledge.y - size / 2}, size, seconds + index * 0.7, cheers);
  }
  for (const Vec2 coin : {Vec2{120, 400}, {165, 365}, {215, 350}, {1060, 385}, {1110, 400}, {1155, 435}}) {
    draw_coin_icon(ui.canvas(), ui.pixels(coin + Vec2{0, 4 * std::sin(seconds * 2 + coin.x)}),
                   28 * ui.scale());
  }
}

class TitleScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_landscape(ui);
    draw_friends(ui, stack.seconds());
    draw_wordmark(ui, {Ui::page.centre().x, 130}, stack.seconds());
    ui.banner("Line it up. Pin it. Cross.", {Ui::page.centre().x, 236});
    ui.hints({{ui.on_pad() ? "D-pad" : "Arrows", "Move"}, ui.accept_hint("Choose")});
    ui.text(SIDELONG_VERSION, ui.window().high() - Vec2{16, 18}, {14, palette::paper, Align::right});

    Menu menu(ui, focus_, {490, 278, 300, 380}, 54);
    const Page* page = stack.platform().page();
    if (menu.button("Play")) start_own_game(stack, {}, {});
    if (!page && menu.button("Host")) stack.push(host_screen());
    if ((!page || page->server) && menu.button("Join")) stack.push(join_screen());
    if (menu.button("Replays")) stack.push(replays_screen(stack));
    if (menu.button("How to play")) stack.push(help_screen());
    if (menu.button("Settings")) stack.push(settings_screen());
    if (!page && menu.button("Quit")) stack.quit();
  }

 private:
  Focus focus_;
};

}  // namespace

ScreenPtr title_screen() { return std::make_unique<TitleScreen>(); }

}  // namespace sidelong
