#include "client/screens/options/screens.hpp"
#include "client/screens/widgets/menu.hpp"

namespace sidelong {
namespace {

class SettingsScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    ui.hints({{ui.on_pad() ? "D-pad" : "Arrows", "Change"}, ui.back_hint()});
    Settings& settings = stack.settings();
    Menu menu(ui, focus_, menu_panel(ui, "Settings", 10, 620, 54), 54);
    if (menu.button("Controls")) stack.push(controls_screen(stack.controls().last_used()));
    if (menu.button("Assists")) stack.push(assists_screen());
    menu.slider("Music", settings.music_volume, 0, 100);
    menu.slider("Effects", settings.effects_volume, 0, 100);
    if (bool fullscreen = stack.is_fullscreen(); menu.toggle("Fullscreen", fullscreen)) {
      stack.set_fullscreen(fullscreen);
    }
    if (const bool stacked = stack.split() == Split::stacked;
        menu.choice("Two views", stacked ? "Stacked" : "Side by side") != 0) {
      settings.split = stacked ? Split::side_by_side : Split::stacked;
      stack.launch_options().split.reset();
    }
    menu.toggle("Reduced motion", settings.reduced_motion);
    menu.toggle("Race my best run's ghost", settings.best_run_ghost);
    menu.toggle("Rumble", settings.rumble);
    menu.slider("Stick dead zone", settings.dead_zone, Settings::min_dead_zone, Settings::max_dead_zone);
    if (ui.take_back()) stack.pop();
  }

 private:
  Focus focus_;
};

}  // namespace

ScreenPtr settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace sidelong
