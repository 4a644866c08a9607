#include "client/screens/lobby/seat_cards.hpp"

#include "shared/base/text.hpp"

namespace sidelong {
namespace {

bool is_colour_taken(const Game& game, std::size_t seat, std::uint8_t colour) {
  const Member* own = game.session().member_in(seat);
  const auto by_seat = [&](std::size_t other) { return other != seat && game.seat(other)->colour == colour; };
  const auto by_member = [&](const auto& entry) {
    return &entry.second != own && entry.second.choice.colour == colour;
  };
  return std::ranges::any_of(game.taken_seats(), by_seat) ||
         std::ranges::any_of(game.session().match_state().members, by_member);
}

// Returns the first colour from `wanted` on that nobody has, if there is one.
std::uint8_t free_colour(const Game& game, std::size_t seat, std::uint8_t wanted, int step) {
  std::uint8_t colour = wanted;
  for (std::size_t tried = 0; tried < limits::colours && is_colour_taken(game, seat, colour); ++tried) {
    colour = cycled(colour, step, limits::colours);
  }
  return colour;
}

// The server gives another colour to whoever asks for one that somebody else got first.
void accept_given_colour(Game& game, std::size_t seat) {
  SeatChoice choice = *game.seat(seat);
  const Member* member = game.session().member_in(seat);
  if (!member || !is_colour_taken(game, seat, choice.colour) ||
      is_colour_taken(game, seat, member->choice.colour))
    return;
  choice.colour = member->choice.colour;
  game.set_seat(seat, choice);
}

}  // namespace

std::string seat_name(const Game& game, std::size_t seat) {
  const SeatChoice& choice = *game.seat(seat);
  const Member* member = game.session().member_in(seat);
  if (choice.ready && member && !member->choice.name.empty()) return member->choice.name;
  return choice.name.empty() ? std::string(colour_name(choice.colour)) : choice.name;
}

void give_up_seat(ScreenStack& stack, std::size_t seat) {
  stack.game()->set_seat(seat, std::nullopt);
  stack.controls().stand(seat);
}

void SeatCards::handle(ScreenStack& stack, Ui& ui, bool in_lobby) {
  for (const std::size_t seat : stack.game()->taken_seats()) {
    accept_given_colour(*stack.game(), seat);
    // An unready seat with no pad could never become ready, and the others would wait for ever.
    if (!stack.game()->seat(seat)->ready && stack.controls().has_lost_pad(seat)) give_up_seat(stack, seat);
  }
  const Press press = ui.press();
  const Game& game = *stack.game();
  const bool by_keyboard = press.hardware == Hardware::keyboard;
  const std::optional<std::size_t> seat = stack.controls().seat_of(press.device);
  const bool is_mouse = press.kind == Press::Kind::point || press.kind == Press::Kind::click;
  // Whoever types a name has the whole keyboard.
  for (const std::size_t namer : game.taken_seats()) {
    if (!naming_[namer] || is_mouse || (stack.controls().is_on_pad(namer) ? seat != namer : !by_keyboard))
      continue;
    finish_naming(stack, namer, naming_[namer]->handle(ui, press));
    ui.consume();
    return;
  }

  if (press.control == "Return") {
    // Enter is the accept key of whichever keyboard player needs one.
    const std::vector<std::size_t> seats = game.taken_seats();
    const auto on_keys = [&](std::size_t one) { return !stack.controls().is_on_pad(one); };
    const auto waiting =
        std::ranges::find_if(seats, [&](std::size_t one) { return on_keys(one) && !game.seat(one)->ready; });
    if (waiting != seats.end()) {
      steer(stack, ui, *waiting, Nav::accept);
    } else if (in_lobby && std::ranges::none_of(seats, on_keys)) {
      take_seat(stack, ui, {});
    }
  } else if (seat && (in_lobby || !game.seat(*seat)->ready)) {
    steer(stack, ui, *seat, !by_keyboard && press.control == "y" ? Nav::down : press.own_nav);
  } else if (!seat && press.device && !press.repeated &&
             (press.own_nav == Nav::accept || press.own_nav == Nav::start)) {
    take_seat(stack, ui, *press.device);
  }
}

bool SeatCards::has_typist(const ScreenStack& stack) const {
  return std::ranges::any_of(stack.game()->taken_seats(), [&](std::size_t seat) {
    return naming_[seat] && !stack.controls().is_on_pad(seat);
  });
}

void SeatCards::take_seat(ScreenStack& stack, Ui& ui, Device device) {
  Game& game = *stack.game();
  std::size_t seat = 0;
  while (seat < limits::seats && game.seat(seat)) ++seat;
  if (seat == limits::seats) return;
  SeatChoice choice = default_choice(stack, seat);
  choice.colour = free_colour(game, seat, choice.colour, 1);
  choice.ready = false;
  game.set_seat(seat, choice);
  naming_[seat].reset();
  stack.controls().sit(seat, device);
  ui.sound(Cue::join);
  ui.consume();
}

void SeatCards::steer(ScreenStack& stack, Ui& ui, std::size_t seat, Nav nav) {
  if (nav == Nav::none || nav == Nav::start) return;
  ui.consume();
  Game& game = *stack.game();
  SeatChoice choice = *game.seat(seat);
  if (nav == Nav::back && !choice.ready) {
    give_up_seat(stack, seat);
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
  if (choice.ready) {
    Settings::Player& saved = stack.settings().players[seat];
    saved = {choice.name, choice.colour, saved.pin_toggles};
  }
  stack.controls().forget_taps(seat);
  game.set_seat(seat, choice);
  ui.sound(choice.ready ? Cue::menu_accept : Cue::menu_move);
}

void SeatCards::finish_naming(ScreenStack& stack, std::size_t seat, TextEntry::Outcome outcome) {
  if (outcome == TextEntry::Outcome::done) {
    SeatChoice choice = *stack.game()->seat(seat);
    choice.name = clean_input(naming_[seat]->text(), limits::name_characters);
    stack.game()->set_seat(seat, choice);
  }
  if (outcome != TextEntry::Outcome::editing) naming_[seat].reset();
}

SeatChoice default_choice(ScreenStack& stack, std::size_t seat) {
  const Settings::Player& saved = stack.settings().players[seat];
  const std::vector<std::string>& names = stack.launch_options().names;
  return {.name = seat < names.size() ? clean_input(names[seat], limits::name_characters) : saved.name,
          .colour = saved.colour};
}

}  // namespace sidelong
