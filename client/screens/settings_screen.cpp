#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"

namespace sidelong {
namespace {

class SettingsScreen : public Screen {
 public:
  void show(Shell& shell, Ui& ui) override {
    shell.draw_background(ui);
    ui.hints({{ui.on_pad() ? "D-pad" : "Arrows", "Change"}, ui.back_hint()});
    Settings& settings = shell.settings();
    Menu menu(ui, focus_, menu_panel(ui, "Settings", 9, 620));
    if (menu.button("Controls")) shell.push(controls_screen(shell.controls().last_used()));
    menu.slider("Music", settings.music_volume, 0, 100);
    menu.slider("Effects", settings.effects_volume, 0, 100);
    if (bool fullscreen = shell.is_fullscreen(); menu.toggle("Fullscreen", fullscreen)) {
      shell.set_fullscreen(fullscreen);
    }
    if (const bool stacked = shell.split() == Split::stacked;
        menu.choice("Two views", stacked ? "Stacked" : "Side by side") != 0) {
      settings.split = stacked ? Split::side_by_side : Split::stacked;
      shell.wishes().split.reset();
    }
    menu.toggle("Reduced motion", settings.reduced_motion);
    menu.toggle("Race my best run's ghost", settings.best_run_ghost);
    menu.toggle("Rumble", settings.rumble);
    menu.slider("Stick dead zone", settings.dead_zone, Settings::least_dead_zone, Settings::most_dead_zone);
    if (ui.take_back()) shell.pop();
  }

 private:
  Focus focus_;
};

}  // namespace

ScreenPtr settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace sidelong
