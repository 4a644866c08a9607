#include <fmt/core.h>

#include "client/screens/options/screens.hpp"
#include "client/screens/widgets/menu.hpp"

namespace sidelong {
namespace {

// The rows of the grid: the hardware, then the actions, then a reset.
constexpr std::size_t reset_row = actions.size() + 1;
constexpr Rect controls_panel{60, 30, 1160, 610};
// Somebody who has only a pad must be able to get out of waiting for a key.
constexpr Time capture_timeout = std::chrono::seconds(6);

Rect grid_cell(std::size_t column, std::size_t row) {
  return {210.0 + column * 248, 106.0 + row * 47, 238, 41};
}

// All four players' controls side by side, lit while they are held.
class ControlsScreen : public Screen {
 public:
  explicit ControlsScreen(Hardware hardware) : hardware_(hardware) {}

  void show(ScreenStack& stack, Ui& ui) override {
    if (capture_ends_) capture(stack, ui);
    // Players try their keys here, and some of those also work menus.
    const Press& press = ui.press();
    const bool is_players_key = press.hardware == Hardware::keyboard && press.device;
    if (is_players_key && (press.nav == Nav::accept || stack.controls().held_key_count() > 1)) ui.consume();
    stack.draw_background(ui);
    if (capture_ends_) {
      ui.hints({{"Esc", "Cancel"}});
    } else {
      ui.hints({ui.accept_hint("Change"), ui.back_hint()});
    }
    ui.panel(controls_panel);
    ui.text("Controls", {90, 74}, {32, palette::paper});
    show_tabs(ui);
    for (std::size_t action = 0; action < actions.size(); ++action) {
      ui.text(actions[action].title, {90, grid_cell(0, action + 1).centre().y}, {20, palette::muted});
    }
    for (std::size_t column = 0; column < limits::seats; ++column) show_column(stack, ui, column);
    ui.text(notice_.empty() ? default_notice(stack) : notice_, {controls_panel.centre().x, 606},
            {19, notice_.empty() ? palette::muted : palette::gold, Align::centre, true, 1100});

    const int across = ui.take_sideways();
    const int down = ui.take(Nav::up) ? -1 : static_cast<int>(ui.take(Nav::down));
    if (row_ == 0 && (across != 0 || ui.take(Nav::accept))) {
      hardware_ = hardware_ == Hardware::pad ? Hardware::keyboard : Hardware::pad;
    } else {
      column_ = cycled(column_, across, limits::seats);
    }
    row_ = cycled(row_, down, reset_row + 1);
    if (across != 0 || down != 0) ui.sound(Cue::menu_move);
    if (ui.take_back()) stack.pop();
  }

 private:
  std::string default_notice(ScreenStack& stack) const {
    if (hardware_ == Hardware::keyboard)
      return "Hold everybody's keys together: any that stays dark is blocked by the keyboard.";
    return fmt::format("Pads plugged in: {}. Pad 1 is whichever pad player 1 holds, and so on.",
                       stack.controls().pad_count());
  }

  void show_tabs(Ui& ui) {
    for (const Hardware hardware : {Hardware::keyboard, Hardware::pad}) {
      const Rect tab{hardware == Hardware::pad ? 1012.0 : 826.0, 52, 180, 44};
      if (ui.take_click(tab)) hardware_ = hardware;
      const bool open = hardware == hardware_;
      ui.pill(tab, !open ? palette::raised : row_ == 0 ? palette::accent : palette::paper);
      ui.text(hardware == Hardware::pad ? "Gamepads" : "Keyboard", tab.centre(),
              {21, open ? palette::ink : palette::muted, Align::centre});
    }
  }

  void show_column(ScreenStack& stack, Ui& ui, std::size_t column) {
    ui.text(layout_title(hardware_, column), grid_cell(column, 0).centre() + Vec2{0, 4},
            {22, palette::paper, Align::centre});
    for (std::size_t row = 1; row <= reset_row; ++row) {
      const Rect cell = grid_cell(column, row);
      if (ui.pointer_in(cell)) std::tie(column_, row_) = std::pair(column, row);
      const bool focused = column == column_ && row == row_;
      ui.box(cell, 14, mix(palette::panel, palette::raised, focused ? 1 : 0.5));
      if (focused) ui.outline(cell.grown(2), 16, 3, palette::accent);
      if (row == reset_row) {
        ui.text("Reset", cell.centre(), {19, palette::muted, Align::centre});
      } else if (focused && capture_ends_) {
        ui.text(hardware_ == Hardware::pad ? "Press a button…" : "Press a key…", cell.centre(),
                {19, palette::accent, Align::centre});
      } else {
        draw_keycaps(stack, ui, cell, {hardware_, column, row - 1});
      }
      if (focused && (ui.take(Nav::accept) || ui.take_click(cell))) choose(stack, ui);
    }
  }

  static void draw_keycaps(ScreenStack& stack, Ui& ui, const Rect& cell, BindingSlot slot) {
    constexpr TextStyle style{17, palette::paper, Align::centre};
    constexpr double padding = 11;
    constexpr double gap = 6;
    const std::vector<Control>& controls = stack.settings().bindings.at(slot);
    const auto width_of = [&](const Control& control) {
      return ui.text_width(stack.controls().label_of(slot.hardware, control, slot.layout), style) +
             2 * padding;
    };
    double x = cell.centre().x + gap / 2;
    for (const Control& control : controls) x -= (width_of(control) + gap) / 2;
    for (const Control& control : controls) {
      const Rect cap{x, cell.y + 6, width_of(control), cell.height - 12};
      const bool held = stack.controls().is_held(slot, control);
      ui.box(cap, 8, held ? palette::good : palette::ink);
      ui.text(stack.controls().label_of(slot.hardware, control, slot.layout), cap.centre(),
              {style.size, held ? palette::ink : palette::paper, Align::centre});
      x = cap.right() + gap;
    }
  }

  std::string label(ScreenStack& stack, const Control& control) const {
    return stack.controls().label_of(hardware_, control, column_);
  }

  void choose(ScreenStack& stack, Ui& ui) {
    ui.sound(Cue::menu_accept);
    notice_.clear();
    if (row_ != reset_row) {
      capture_ends_ = stack.now() + capture_timeout;
      return;
    }
    // The reset goes through rebind, since another player may have taken one of these keys.
    const Layout defaults = default_layouts(hardware_)[column_];
    for (std::size_t action = 0; action < actions.size(); ++action) {
      for (const Control& control : defaults[action]) bind(stack, {hardware_, column_, action}, control);
    }
    stack.settings().bindings.of(hardware_)[column_] = defaults;
  }

  void capture(ScreenStack& stack, Ui& ui) {
    const Press press = ui.press();
    ui.consume();
    const bool is_button = press.kind == Press::Kind::button && !press.repeated;
    if (!is_button && press.kind != Press::Kind::click && stack.now() < *capture_ends_) return;
    capture_ends_.reset();
    stack.controls().stop_repeat();  // or a captured arrow key would move the cursor while it is held
    if (!is_button || press.control.empty() || press.hardware != hardware_ || press.control == "Escape")
      return;
    const bool is_known = control_named(hardware_, press.control).has_value();
    if (!is_known || is_reserved(hardware_, press.control)) {
      notice_ = fmt::format("{} {}. Choose another.", is_known ? "The menus need" : "The game cannot use",
                            label(stack, press.control));
      ui.sound(Cue::menu_error);
      return;
    }
    bind(stack, {hardware_, column_, row_ - 1}, press.control);
    ui.sound(Cue::menu_accept);
  }

  void bind(ScreenStack& stack, BindingSlot slot, const Control& control) {
    const std::optional<BindingSlot> displaced = rebind(stack.settings().bindings, slot, control);
    if (!displaced) return;
    const std::vector<Control>& left = stack.settings().bindings.at(*displaced);
    notice_ = fmt::format("{} was {}, which is now {}.", label(stack, control), slot_title(*displaced),
                          left.empty() ? "unset" : label(stack, left.front()));
  }

  Hardware hardware_;
  std::size_t column_ = 0;
  std::size_t row_ = 1;
  std::optional<Time> capture_ends_;
  std::string notice_;
};

}  // namespace

ScreenPtr controls_screen(Hardware first_shown) { return std::make_unique<ControlsScreen>(first_shown); }

}  // namespace sidelong
