#pragma once

#include "client/screens/lobby/invitation.hpp"
#include "client/screens/lobby/seat_cards.hpp"

namespace sidelong {

// Shows the local and remote players: on cards, and once ours are ready, in a room where they can run about.
// For a host or a room's owner it then goes on to the level picker.
class Lobby {
 public:
  // Draws the room or a landscape. Call it before `show`.
  void draw_background(ScreenStack& stack, Ui& ui);
  void show(ScreenStack& stack, Ui& ui, SeatCards& cards);

 private:
  void show_status(ScreenStack& stack, Ui& ui);

  Time ready_for_{};
  bool is_in_room_ = false;
  bool lingers_ = false;  // the players have begun to play here, so the lobby waits to be told to go on
  InvitationCard invitation_;
};

// Ends our own lobby's wait: starts the level that is chosen, or on a first run the tutorial, or else opens
// the picker.
void go_on_from_lobby(ScreenStack& stack);

}  // namespace sidelong
