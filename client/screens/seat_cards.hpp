#pragma once

#include "client/screens/shell.hpp"
#include "client/screens/text_entry.hpp"

namespace sidelong {

// Where each player takes a seat, and picks a name and a colour, all at the same time.
class SeatCards {
 public:
  // Four large cards, some of them inviting a player.
  void show_in_lobby(Shell& shell, Ui& ui);
  // A small card over the round for each seat that is not yet ready.
  void show_in_round(Shell& shell, Ui& ui);
  // A keyboard player is entering a name.
  bool has_typist(const Shell& shell) const;

 private:
  void handle(Shell& shell, Ui& ui, bool in_lobby);
  void take_seat(Shell& shell, Ui& ui, Device device);
  void steer(Shell& shell, Ui& ui, std::size_t seat, Nav nav);
  void finish_naming(Shell& shell, std::size_t seat, TextEntry::Outcome outcome);
  void show_card(Shell& shell, Ui& ui, std::size_t seat, const Rect& card);
  void show_small_card(Shell& shell, Ui& ui, std::size_t seat, Rect card);
  void show_naming(Shell& shell, Ui& ui, std::size_t seat, const Rect& area);
  void show_invitation(Shell& shell, Ui& ui, const Rect& card, bool is_next);

  std::array<std::optional<TextEntry>, limits::seats> naming_;
  std::size_t seated_ = 0;
  Time invites_until_{};
};

// Says whose pads have dropped out, if any have.
void show_lost_pads(Shell& shell, Ui& ui, Vec2 centre);

// The name that the seat's player goes by.
std::string seat_name(const Game& game, std::size_t seat);

void give_up_seat(Shell& shell, std::size_t seat);

}  // namespace sidelong
