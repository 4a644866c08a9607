#pragma once

#include "client/screens/stack/screen_stack.hpp"
#include "client/screens/widgets/text_entry.hpp"

namespace sidelong {

// The cards on which players take seats and pick names and colours, all at the same time.
class SeatCards {
 public:
  // Shows four large cards; those of empty seats invite a player.
  void show_in_lobby(ScreenStack& stack, Ui& ui);
  // Shows a small card over the round for each seat that is not yet ready.
  void show_in_round(ScreenStack& stack, Ui& ui);
  // Whether a keyboard player is entering a name.
  bool has_typist(const ScreenStack& stack) const;

 private:
  void handle(ScreenStack& stack, Ui& ui, bool in_lobby);
  void take_seat(ScreenStack& stack, Ui& ui, Device device);
  void steer(ScreenStack& stack, Ui& ui, std::size_t seat, Nav nav);
  void finish_naming(ScreenStack& stack, std::size_t seat, TextEntry::Outcome outcome);
  void show_card(ScreenStack& stack, Ui& ui, std::size_t seat, const Rect& card);
  void show_small_card(ScreenStack& stack, Ui& ui, std::size_t seat, Rect card);
  void show_naming(ScreenStack& stack, Ui& ui, std::size_t seat, const Rect& area);
  void show_invitation(ScreenStack& stack, Ui& ui, const Rect& card, bool is_next);

  std::array<std::optional<TextEntry>, limits::seats> naming_;
  std::size_t seated_ = 0;
  Time invites_until_{};
};

// Says whose pads have dropped out, if any have.
void show_lost_pads(ScreenStack& stack, Ui& ui, Vec2 centre);

// Returns the controls that take the next seat, such as "Up / Pad A".
std::string join_controls(ScreenStack& stack);

// Returns the name to show for the seat's player.
std::string seat_name(const Game& game, std::size_t seat);

void give_up_seat(ScreenStack& stack, std::size_t seat);

// Returns the name and colour that the seat had last time, or was given on the command line.
SeatChoice default_choice(ScreenStack& stack, std::size_t seat);

}  // namespace sidelong
