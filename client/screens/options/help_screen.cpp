#include <fmt/core.h>

#include "client/screens/options/help_pictures.hpp"
#include "client/screens/options/screens.hpp"

namespace sidelong {
namespace {

constexpr Rect help_panel{150, 24, 980, 628};
constexpr Rect lesson_area{190, 100, 900, 290};
constexpr double still_second = 4.5;  // what the pictures show under reduced motion

struct HelpPage {
  std::string_view title;
  void (*draw)(Ui&, const Rect&, double seconds);
  std::string_view text;
  std::array<Keys, 5> keys;
};

void draw_modes(Ui& ui, const Rect& area, double /*seconds*/) {
  ui.box(area, 18, palette::ink);
  double y = area.y + 37;
  for (const ModeId id : {ModeId::journey, ModeId::keeper, ModeId::race, ModeId::rush, ModeId::coop}) {
    ui.text(mode_of(id).title, {area.x + 30, y}, {23, palette::accent});
    ui.text(mode_of(id).description, {area.x + 150, y},
            {19, palette::paper, Align::left, false, area.width - 160});
    y += 54;
  }
}

constexpr std::array help_pages{
    HelpPage{"Run, jump and dash",
             draw_moving_lesson,
             "Hold Jump to go higher, and jump again off a wall. A dash carries you across a wide gap. Down "
             "drops you through a thin platform.",
             {key::left, key::right, key::jump, key::dash, key::down}},
    HelpPage{"Line it up. Pin it. Cross.",
             draw_pin_lesson,
             "Far things slide along with you, and near things rush past. What touches you on screen touches "
             "you. Run until a ledge lines up, then hold Pin to keep it there.",
             {key::pin}},
    HelpPage{"Carry a lantern for a friend",
             draw_lantern_lesson,
             "A lantern moves the ledges that share its shape, and only your friends can ride them. Pin "
             "hangs it in the air. Down and then Pin leaves it. Call shows a friend where you are.",
             {key::pin, key::down, key::call}},
    HelpPage{"Five ways to play",
             draw_modes,
             "On a journey, a checkpoint counts once everybody has touched it, and Go back takes the whole "
             "team there. Stuck? The pause menu has assists.",
             {key::call, key::respawn}},
};

class HelpScreen : public Screen {
 public:
  void show(ScreenStack& stack, Ui& ui) override {
    stack.draw_background(ui);
    ui.hints({{ui.on_pad() ? "D-pad" : "Left / Right", "Turn the page"}, ui.back_hint()});
    seconds_ += to_seconds(stack.elapsed());
    const HelpPage& page = help_pages[page_];
    const double x = help_panel.centre().x;
    ui.panel(help_panel);
    ui.text(page.title, {x, 64}, {32, palette::paper, Align::centre});
    ui.text(fmt::format("{} of {}", page_ + 1, help_pages.size()), {lesson_area.right(), 64},
            {18, palette::muted, Align::right});
    page.draw(ui, lesson_area, stack.settings().reduced_motion ? still_second : seconds_);
    ui.paragraph(page.text, {x, 422}, {20, palette::paper, Align::centre, false, lesson_area.width});
    draw_controls(stack, ui, page);
    if (page_ > 0) ui.chevron({help_panel.x + 20, lesson_area.centre().y}, -1, palette::accent, 11);
    if (page_ + 1 < help_pages.size())
      ui.chevron({help_panel.right() - 20, lesson_area.centre().y}, 1, palette::accent, 11);
    turn(stack, ui);
  }

 private:
  static void draw_controls(ScreenStack& stack, Ui& ui, const HelpPage& page) {
    const std::array<BindingSlot, 3> layouts{
        {{Hardware::pad, 0}, {Hardware::keyboard, 0}, {Hardware::keyboard, 1}}};
    const auto columns = std::ranges::find(page.keys, 0) - page.keys.begin();
    const auto x_of = [&](int column) {
      return lesson_area.centre().x + 40 + (column - (columns - 1) / 2.0) * 156;
    };
    for (int column = 0; column < columns; ++column) {
      ui.text(actions[action_index(page.keys[column])].title, {x_of(column), 492},
              {18, palette::accent, Align::centre});
    }
    double y = 528;
    for (BindingSlot slot : layouts) {
      ui.pill({lesson_area.x, y - 19, lesson_area.width, 38}, mix(palette::panel, palette::raised, 0.5));
      ui.text(slot.hardware == Hardware::pad ? "Pad" : layout_title(slot.hardware, slot.layout),
              {lesson_area.x + 22, y}, {18, palette::muted});
      for (int column = 0; column < columns; ++column) {
        slot.action = action_index(page.keys[column]);
        const std::vector<Control>& controls = stack.settings().bindings.at(slot);
        ui.hint_row(
            {{controls.empty() ? "(none)" : stack.controls().label_of(slot.hardware, controls.front()), ""}},
            {x_of(column) + 4, y}, 17, 150);
      }
      y += 43;
    }
  }

  void turn(ScreenStack& stack, Ui& ui) {
    const bool goes_back = ui.take(Nav::left) || ui.take_click({0, 0, lesson_area.x, help_panel.bottom()});
    const bool goes_on = ui.take(Nav::accept) || ui.take_click(ui.window());
    if (ui.take_back() || (goes_on && page_ + 1 == help_pages.size())) return stack.pop();
    const int step = goes_back ? -1 : static_cast<int>(goes_on || ui.take(Nav::right));
    if (step == 0) return;
    page_ = cycled(page_, step, help_pages.size());
    seconds_ = 0;
    ui.sound(Cue::menu_move);
  }

  std::size_t page_ = 0;
  double seconds_ = 0;
};

}  // namespace

ScreenPtr help_screen() { return std::make_unique<HelpScreen>(); }

}  // namespace sidelong
