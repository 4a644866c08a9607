#include "client/screens/seat_cards.hpp"

#include <fmt/core.h>

#include "client/screens/start.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

std::optional<Device> free_key_set(const Controls& controls) {
  for (int set = 0; set < static_cast<int>(limits::seats); ++set) {
    if (!controls.seat_of(Device{Hardware::keyboard, set})) return Device{Hardware::keyboard, set};
  }
  return std::nullopt;
}

bool is_colour_taken(const Game& game, std::size_t seat, std::uint8_t colour) {
  const Member* own = game.session().member_in(seat);
  const auto by_seat = [&](std::size_t other) { return other != seat && game.seat(other)->colour == colour; };
  const auto by_member = [&](const auto& entry) {
    return &entry.second != own && entry.second.choice.colour == colour;
  };
  return std::ranges::any_of(game.taken_seats(), by_seat) ||
         std::ranges::any_of(game.session().room().members, by_member);
}

// The first colour from `wanted` on that nobody has, if there is one.
std::uint8_t free_colour(const Game& game, std::size_t seat, std::uint8_t wanted, int step) {
  std::uint8_t colour = wanted;
  for (std::size_t tried = 0; tried < limits::colours && is_colour_taken(game, seat, colour); ++tried) {
    colour = cycled(colour, step, limits::colours);
  }
  return colour;
}

struct CardHints {
  Hint colour, name, ready, back;
};

CardHints card_hints(const Shell& shell, std::size_t seat) {
  if (shell.controls().is_on_pad(seat))
    return {{"D-pad", "Colour"}, {"Y", "Name"}, {"A", "Ready"}, {"B", "Back"}};
  const auto title = [&](Keys action) { return shell.controls().title_of(seat, action); };
  return {{title(key::left) + " / " + title(key::right), "Colour"},
          {title(key::down), "Name"},
          {title(key::jump), "Ready"},
          {title(key::dash), "Back"}};
}

Rect card_at(std::size_t seat, double top, double height) { return {50.0 + 300 * seat, top, 280, height}; }

}  // namespace

std::string seat_name(const Game& game, std::size_t seat) {
  const SeatChoice& choice = *game.seat(seat);
  const Member* member = game.session().member_in(seat);
  if (choice.ready && member && !member->choice.name.empty()) return member->choice.name;
  return choice.name.empty() ? std::string(colour_name(choice.colour)) : choice.name;
}

void SeatCards::handle(Shell& shell, Ui& ui, bool in_lobby) {
  const Press press = ui.press();
  const Game& game = *shell.game();
  const bool by_keyboard = press.hardware == Hardware::keyboard;
  const std::optional<std::size_t> seat = shell.controls().seat_of(press.device);
  const bool is_mouse = press.kind == Press::Kind::point || press.kind == Press::Kind::click;
  // Whoever types a name has the whole keyboard.
  for (const std::size_t namer : game.taken_seats()) {
    if (!naming_[namer] || is_mouse || (shell.controls().is_on_pad(namer) ? seat != namer : !by_keyboard))
      continue;
    finish_naming(shell, namer, naming_[namer]->handle(ui, press));
    ui.consume();
    return;
  }

  if (press.control == "Return") {
    // Enter is the accept key of whichever keyboard player needs one.
    const std::vector<std::size_t> seats = game.taken_seats();
    const auto on_keys = [&](std::size_t one) { return !shell.controls().is_on_pad(one); };
    const auto waiting =
        std::ranges::find_if(seats, [&](std::size_t one) { return on_keys(one) && !game.seat(one)->ready; });
    if (waiting != seats.end()) {
      steer(shell, ui, *waiting, Nav::accept);
    } else if (in_lobby && std::ranges::none_of(seats, on_keys)) {
      take_seat(shell, ui, {});
    }
  } else if (seat && (in_lobby || !game.seat(*seat)->ready)) {
    steer(shell, ui, *seat, !by_keyboard && press.control == "y" ? Nav::down : press.own_nav);
  } else if (!seat && press.device && !press.repeated &&
             (press.own_nav == Nav::accept || press.own_nav == Nav::start)) {
    take_seat(shell, ui, *press.device);
  }
}

bool SeatCards::has_typist(const Shell& shell) const {
  return std::ranges::any_of(shell.game()->taken_seats(), [&](std::size_t seat) {
    return naming_[seat] && !shell.controls().is_on_pad(seat);
  });
}

void SeatCards::take_seat(Shell& shell, Ui& ui, Device device) {
  Game& game = *shell.game();
  std::size_t seat = 0;
  while (seat < limits::seats && game.seat(seat)) ++seat;
  if (seat == limits::seats) return;
  SeatChoice choice = usual_choice(shell, seat);
  choice.colour = free_colour(game, seat, choice.colour, 1);
  choice.ready = false;
  game.set_seat(seat, choice);
  naming_[seat].reset();
  shell.controls().sit(seat, device);
  ui.sound(Cue::join);
  ui.consume();
}

void SeatCards::steer(Shell& shell, Ui& ui, std::size_t seat, Nav nav) {
  if (nav == Nav::none || nav == Nav::start) return;
  ui.consume();
  Game& game = *shell.game();
  SeatChoice choice = *game.seat(seat);
  if (nav == Nav::back && !choice.ready) {
    game.set_seat(seat, std::nullopt);
    shell.controls().stand(seat);
    ui.sound(Cue::menu_back);
    return;
  }
  if (choice.ready && nav != Nav::back) return;
  if (nav == Nav::left || nav == Nav::right) {
    const int step = nav == Nav::left ? -1 : 1;
    choice.colour = free_colour(game, seat, cycled(choice.colour, step, limits::colours), step);
  }
  if (nav == Nav::down) naming_[seat].emplace(choice.name, limits::name_characters, TextEntry::Kind::name);
  choice.ready = nav == Nav::accept;
  if (choice.ready) shell.settings().players[seat] = {choice.name, choice.colour};
  shell.controls().forget_taps();
  game.set_seat(seat, choice);
  ui.sound(choice.ready ? Cue::menu_accept : Cue::menu_move);
}

void SeatCards::finish_naming(Shell& shell, std::size_t seat, TextEntry::Outcome outcome) {
  if (outcome == TextEntry::Outcome::done) {
    SeatChoice choice = *shell.game()->seat(seat);
    choice.name = clean_text(naming_[seat]->text(), limits::name_characters);
    shell.game()->set_seat(seat, choice);
  }
  if (outcome != TextEntry::Outcome::editing) naming_[seat].reset();
}

void SeatCards::show_in_lobby(Shell& shell, Ui& ui) {
  handle(shell, ui, true);
  bool is_next = true;
  for (std::size_t seat = 0; seat < limits::seats; ++seat) {
    const Rect card = card_at(seat, 146, 400);
    if (shell.game()->seat(seat)) {
      show_card(shell, ui, seat, card);
    } else {
      show_invitation(shell, ui, card, std::exchange(is_next, false));
    }
  }
}

void SeatCards::show_in_round(Shell& shell, Ui& ui) {
  handle(shell, ui, false);
  for (const std::size_t seat : shell.game()->taken_seats()) {
    if (!shell.game()->seat(seat)->ready) show_small_card(shell, ui, seat, card_at(seat, 540, 150));
  }
}

void SeatCards::show_invitation(Shell& shell, Ui& ui, const Rect& card, bool is_next) {
  ui.box(card, 26, faded(palette::panel, is_next ? 0.8 : 0.45));
  const Vec2 centre{card.centre().x, card.y + 140};
  const Colour colour = faded(palette::paper, is_next ? 0.8 + 0.2 * std::sin(shell.seconds() * 4) : 0.4);
  ui.outline(Rect::around(centre, {96, 96}), 28, 4, colour);
  ui.line(centre - Vec2{18, 0}, centre + Vec2{18, 0}, 6, colour);
  ui.line(centre - Vec2{0, 18}, centre + Vec2{0, 18}, 6, colour);
  const std::optional<Device> keys = free_key_set(shell.controls());
  if (keys && ui.take_click(card)) take_seat(shell, ui, *keys);
  if (!is_next) return;
  ui.text("Press to join", centre + Vec2{0, 100}, {26, palette::paper, Align::centre});
  ui.hint_row({{"A", "on a gamepad"}}, centre + Vec2{0, 156}, 18);
  if (!keys) return;
  const std::vector<Control>& jump =
      shell.settings().bindings.keyboard[keys->number][action_index(key::jump)];
  if (jump.empty()) return;
  ui.hint_row({{control_title(Hardware::keyboard, jump.front()), "on the keyboard"}}, centre + Vec2{0, 196},
              18);
}

void SeatCards::show_card(Shell& shell, Ui& ui, std::size_t seat, const Rect& card) {
  const SeatChoice choice = *shell.game()->seat(seat);
  const Colour colour = player_colour(choice.colour);
  const double x = card.centre().x;
  ui.box(card, 26, palette::panel);
  ui.outline(card, 26, choice.ready ? 5 : 3, colour);
  const bool is_lost = shell.controls().has_lost_pad(seat);
  ui.text(fmt::format("Player {} · {}", seat + 1,
                      is_lost                            ? "Pad lost"
                      : shell.controls().is_on_pad(seat) ? "Gamepad"
                                                         : "Keyboard"),
          {x, card.y + 30}, {16, is_lost ? palette::gold : palette::muted, Align::centre});
  if (naming_[seat]) {
    ui.portrait(choice.colour, {x, card.y + 108}, 56, shell.seconds());
    show_naming(shell, ui, seat, {card.x + 12, card.y + 156, card.width - 24, 232});
    return;
  }
  const Vec2 face{x, card.y + 166};
  ui.canvas().glow(ui.pixels(face), 110 * ui.scale(), faded(colour, 0.35));
  ui.portrait(choice.colour, face, 82, shell.seconds() + seat, choice.ready);
  ui.text(seat_name(*shell.game(), seat), {x, card.y + 244},
          {30, colour, Align::centre, true, card.width - 30});
  const CardHints hints = card_hints(shell, seat);
  const Rect foot = Rect::around({x, card.y + 362}, {card.width, 40});
  if (choice.ready) {
    const Rect badge = Rect::around({x, card.y + 305}, {170, 48});
    ui.pill(badge, colour);
    ui.tick_mark(badge.centre() - Vec2{48, 0}, 11, palette::ink);
    ui.text("Ready", badge.centre() + Vec2{16, 0}, {25, palette::ink, Align::centre});
    ui.hint_row({hints.back}, foot.centre(), 16);
  } else {
    ui.chevron(face - Vec2{104, 0}, -1, palette::paper, 11);
    ui.chevron(face + Vec2{104, 0}, 1, palette::paper, 11);
    ui.hint_row({hints.colour}, {x, card.y + 290}, 17);
    ui.hint_row({hints.name}, {x, card.y + 326}, 17);
    ui.hint_row({hints.ready}, foot.centre(), 17);
  }

  const std::array<std::pair<Rect, Nav>, 5> buttons{{{{card.x, card.y + 60, card.width / 2, 150}, Nav::left},
                                                     {{x, card.y + 60, card.width / 2, 150}, Nav::right},
                                                     {{card.x, card.y + 215, card.width, 50}, Nav::down},
                                                     {foot.moved({0, -38}), Nav::down},
                                                     {foot, choice.ready ? Nav::back : Nav::accept}}};
  for (const auto& [rect, nav] : buttons) {
    if (ui.take_click(rect)) steer(shell, ui, seat, nav);
  }
}

void SeatCards::show_small_card(Shell& shell, Ui& ui, std::size_t seat, Rect card) {
  if (naming_[seat]) card = Rect::between({card.x, card.bottom() - 256}, card.high());
  const std::uint8_t colour = shell.game()->seat(seat)->colour;
  ui.box(card, 22, palette::panel);
  ui.outline(card, 22, 3, player_colour(colour));
  if (naming_[seat]) {
    show_naming(shell, ui, seat, card.grown(-12));
    return;
  }
  ui.portrait(colour, card.low() + Vec2{46, 46}, 36, shell.seconds());
  ui.text(seat_name(*shell.game(), seat), card.low() + Vec2{84, 42},
          {.size = 26, .colour = player_colour(colour), .max_width = 180});
  const CardHints hints = card_hints(shell, seat);
  ui.hint_row({hints.colour, hints.name}, {card.centre().x, card.y + 92}, 13);
  ui.hint_row({hints.ready, hints.back}, {card.centre().x, card.y + 122}, 13);
}

void SeatCards::show_naming(Shell& shell, Ui& ui, std::size_t seat, const Rect& area) {
  const bool on_pad = shell.controls().is_on_pad(seat);
  const Vec2 foot{area.centre().x, area.bottom() - 16};
  std::vector<Hint> hints{{on_pad ? "Start" : "Enter", "Done"}};
  if (on_pad) hints.push_back({"X", "Delete"});
  ui.hint_row(hints, foot, 14);
  const Rect above{area.x, area.y, area.width, area.height - 36};
  const Colour colour = player_colour(shell.game()->seat(seat)->colour);
  finish_naming(shell, seat, naming_[seat]->show(ui, above, colour, on_pad));
}

}  // namespace sidelong
