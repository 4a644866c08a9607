#pragma once

#include "client/screens/lobby/seat_cards.hpp"

namespace sidelong {

// Who is playing, here and elsewhere. On our own server it goes on to the level picker once all are ready.
class Lobby {
 public:
  void show(ScreenStack& stack, Ui& ui, SeatCards& cards);

 private:
  void count_down(ScreenStack& stack, Ui& ui);

  Time ready_for_{};
  bool is_picking_ = false;
  std::optional<std::string> invitation_;
};

// For a hosted game: the address to give to friends, and the port to forward.
std::string invitation_to(const Address& listening);
// What the router said, if it was asked.
void show_forwarding(Ui& ui, const OwnServer& server, Vec2 centre);

}  // namespace sidelong
