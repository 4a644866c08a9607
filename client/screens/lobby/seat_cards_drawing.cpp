#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/lobby/seat_cards.hpp"

namespace sidelong {
namespace {

constexpr double card_width = 280;
constexpr double hints_width = card_width - 32;
constexpr Time invitation_life = std::chrono::seconds(6);

std::optional<Device> free_key_set(const Controls& controls) {
  for (int set = 0; set < static_cast<int>(limits::seats); ++set) {
    if (!controls.seat_of(Device{Hardware::keyboard, set})) return Device{Hardware::keyboard, set};
  }
  return std::nullopt;
}

struct CardHints {
  Hint colour, name, ready, back;
};

CardHints card_hints(const ScreenStack& stack, std::size_t seat) {
  const char* back = stack.game()->seat(seat)->ready ? "Back" : "Leave";
  const auto label = [&](const char* button) {
    return stack.controls().label_of(Hardware::pad, button, seat);
  };
  if (stack.controls().is_on_pad(seat))
    return {{"D-pad", "Colour"}, {label("y"), "Name"}, {label("a"), "Ready"}, {label("b"), back}};
  const auto title = [&](Keys action) { return stack.controls().title_of(seat, action); };
  return {{title(key::left) + " / " + title(key::right), "Colour"},
          {title(key::down), "Name"},
          {title(key::jump), "Ready"},
          {title(key::dash), back}};
}

// Returns the name of the seat's device, as the controls screen has it.
std::string device_title(const Controls& controls, std::size_t seat) {
  if (controls.has_lost_pad(seat)) return "Pad lost";
  if (controls.is_on_pad(seat)) return "Gamepad";
  return layout_title(Hardware::keyboard, controls.device_in(seat).value_or(Device{}).number);
}

Rect card_at(std::size_t seat, double top, double height) {
  return {50.0 + 300 * seat, top, card_width, height};
}

}  // namespace

std::string join_controls(ScreenStack& stack) {
  const std::optional<Device> keys = free_key_set(stack.controls());
  std::string pad = "Pad " + stack.controls().label_of(Hardware::pad, "a");
  if (!keys) return pad;
  const std::vector<Control>& jump =
      stack.settings().bindings.keyboard[keys->number][action_index(key::jump)];
  return jump.empty() ? pad : stack.controls().label_of(Hardware::keyboard, jump.front()) + " / " + pad;
}

void show_lost_pads(ScreenStack& stack, Ui& ui, Vec2 centre) {
  std::vector<std::string> names;
  for (const std::size_t seat : stack.game()->taken_seats()) {
    if (stack.controls().has_lost_pad(seat)) names.push_back(seat_name(*stack.game(), seat) + "'s");
  }
  if (names.empty()) return;
  ui.banner(fmt::format("{} {} disconnected. Plug back in, or press a button on a spare.",
                        fmt::join(names, " and "), names.size() == 1 ? "pad is" : "pads are"),
            centre, palette::gold);
}

void SeatCards::show_in_lobby(ScreenStack& stack, Ui& ui) {
  handle(stack, ui, true);
  bool is_next = true;
  for (std::size_t seat = 0; seat < limits::seats; ++seat) {
    const Rect card = card_at(seat, 146, 404);
    if (stack.game()->seat(seat)) {
      show_card(stack, ui, seat, card);
    } else {
      show_invitation(stack, ui, card, std::exchange(is_next, false));
    }
  }
}

void SeatCards::show_in_round(ScreenStack& stack, Ui& ui) {
  handle(stack, ui, false);
  for (const std::size_t seat : stack.game()->taken_seats()) {
    if (!stack.game()->seat(seat)->ready) show_small_card(stack, ui, seat, card_at(seat, 540, 150));
  }
  // Whoever gives up a seat is told the way back.
  const std::size_t seated = stack.game()->taken_seats().size();
  const std::size_t before = std::exchange(seated_, seated);
  if (seated != before) invites_until_ = seated < before ? stack.now() + invitation_life : Time{};
  if (stack.now() < invites_until_)
    ui.banner(fmt::format("To join in, press {} on a pad, or your jump key", ui.button_label("a")),
              {Ui::page.centre().x, 76});
}

void SeatCards::show_invitation(ScreenStack& stack, Ui& ui, const Rect& card, bool is_next) {
  ui.box(card, 26, faded(palette::panel, is_next ? 0.8 : 0.45));
  const Vec2 centre{card.centre().x, card.y + 140};
  const Colour colour = faded(palette::paper, is_next ? 0.8 + 0.2 * std::sin(stack.seconds() * 4) : 0.4);
  ui.outline(Rect::around(centre, {96, 96}), 28, 4, colour);
  ui.line(centre - Vec2{18, 0}, centre + Vec2{18, 0}, 6, colour);
  ui.line(centre - Vec2{0, 18}, centre + Vec2{0, 18}, 6, colour);
  const std::optional<Device> keys = free_key_set(stack.controls());
  // A finger seats the pad on the screen, and a mouse a set of keys.
  const std::optional<Device> pointer = ui.press().device;
  const std::optional<Device> device = pointer ? pointer : keys;
  if (device && !stack.controls().seat_of(device) && ui.take_click(card)) take_seat(stack, ui, *device);
  if (!is_next) return;
  const bool has_touch = stack.platform().page() && stack.platform().page()->has_touch;
  ui.text(has_touch ? "Tap to join" : "Press to join", centre + Vec2{0, 100},
          {26, palette::paper, Align::centre});
  if (has_touch) return;
  ui.hint_row({{ui.button_label("a"), "on a gamepad"}}, centre + Vec2{0, 156}, 18);
  if (!keys) return;
  const std::vector<Control>& jump =
      stack.settings().bindings.keyboard[keys->number][action_index(key::jump)];
  if (jump.empty()) return;
  ui.hint_row({{stack.controls().label_of(Hardware::keyboard, jump.front()), "on the keyboard"}},
              centre + Vec2{0, 196}, 18, hints_width);
}

void SeatCards::show_card(ScreenStack& stack, Ui& ui, std::size_t seat, const Rect& card) {
  const SeatChoice choice = *stack.game()->seat(seat);
  const Colour colour = player_colour(choice.colour);
  const double x = card.centre().x;
  ui.box(card, 26, palette::panel);
  ui.outline(card, 26, choice.ready ? 5 : 3, colour);
  ui.text(fmt::format("Player {} · {}", seat + 1, device_title(stack.controls(), seat)), {x, card.y + 30},
          {16, stack.controls().has_lost_pad(seat) ? palette::gold : palette::muted, Align::centre});
  if (naming_[seat]) {
    ui.portrait(choice.colour, {x, card.y + 108}, 56, stack.seconds());
    show_naming(stack, ui, seat, {card.x + 12, card.y + 156, card.width - 24, 232});
    return;
  }
  const Vec2 face{x, card.y + 146};
  ui.canvas().glow(ui.pixels(face), 110 * ui.scale(), faded(colour, 0.35));
  ui.portrait(choice.colour, face, 82, stack.seconds() + seat, choice.ready);
  ui.text(seat_name(*stack.game(), seat), {x, card.y + 220},
          {30, colour, Align::centre, true, card.width - 30});
  const CardHints hints = card_hints(stack, seat);
  const auto row = [&](int index) { return Rect::around({x, card.y + 264 + 35 * index}, {card.width, 35}); };
  if (choice.ready) {
    const Rect badge = Rect::around(row(1).centre(), {170, 48});
    ui.pill(badge, colour);
    ui.tick_mark(badge.centre() - Vec2{48, 0}, 11, palette::ink);
    ui.text("Ready", badge.centre() + Vec2{16, 0}, {25, palette::ink, Align::centre});
  } else {
    ui.chevron(face - Vec2{104, 0}, -1, palette::paper, 11);
    ui.chevron(face + Vec2{104, 0}, 1, palette::paper, 11);
    ui.hint_row({hints.colour}, row(0).centre(), 17, hints_width);
    ui.hint_row({hints.name}, row(1).centre(), 17, hints_width);
    ui.hint_row({hints.ready}, row(2).centre(), 17, hints_width);
  }
  ui.hint_row({hints.back}, row(3).centre(), 17, hints_width);

  const std::array<std::pair<Rect, Nav>, 6> buttons{{{{card.x, card.y + 50, card.width / 2, 145}, Nav::left},
                                                     {{x, card.y + 50, card.width / 2, 145}, Nav::right},
                                                     {{card.x, card.y + 195, card.width, 50}, Nav::down},
                                                     {row(1), Nav::down},
                                                     {row(2), Nav::accept},
                                                     {row(3), Nav::back}}};
  for (const auto& [rect, nav] : buttons) {
    if (ui.take_click(rect)) steer(stack, ui, seat, nav);
  }
}

void SeatCards::show_small_card(ScreenStack& stack, Ui& ui, std::size_t seat, Rect card) {
  if (naming_[seat]) card = Rect::between({card.x, card.bottom() - 256}, card.high());
  const std::uint8_t colour = stack.game()->seat(seat)->colour;
  ui.box(card, 22, palette::panel);
  ui.outline(card, 22, 3, player_colour(colour));
  if (naming_[seat]) {
    show_naming(stack, ui, seat, card.grown(-12));
    return;
  }
  ui.portrait(colour, card.low() + Vec2{46, 46}, 36, stack.seconds());
  ui.text(seat_name(*stack.game(), seat), card.low() + Vec2{84, 42},
          {.size = 26, .colour = player_colour(colour), .max_width = 180});
  const CardHints hints = card_hints(stack, seat);
  ui.hint_row({hints.colour, hints.name}, {card.centre().x, card.y + 92}, 14, hints_width);
  ui.hint_row({hints.ready, hints.back}, {card.centre().x, card.y + 122}, 14, hints_width);
}

void SeatCards::show_naming(ScreenStack& stack, Ui& ui, std::size_t seat, const Rect& area) {
  const bool on_pad = stack.controls().is_on_pad(seat);
  const Vec2 foot{area.centre().x, area.bottom() - 16};
  std::vector<Hint> hints{{on_pad ? ui.button_label("start") : "Enter", "Done"}};
  if (on_pad) hints.push_back({ui.button_label("x"), "Delete"});
  ui.hint_row(hints, foot, 14);
  const Rect above{area.x, area.y, area.width, area.height - 36};
  const Colour colour = player_colour(stack.game()->seat(seat)->colour);
  finish_naming(stack, seat, naming_[seat]->show(ui, above, colour, on_pad));
}

}  // namespace sidelong
