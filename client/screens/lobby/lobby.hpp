#pragma once

#include "client/screens/lobby/seat_cards.hpp"

namespace sidelong {

// Shows the local and remote players. On our own server it opens the level picker once all are ready.
class Lobby {
 public:
  void show(ScreenStack& stack, Ui& ui, SeatCards& cards);

 private:
  void count_down(ScreenStack& stack, Ui& ui);

  Time ready_for_{};
  bool is_picking_ = false;
  std::optional<std::string> invitation_;
};

// Returns a hosted game's invitation: the address to give to friends, and the port to forward.
std::string invitation_to(const Address& listening);
// Shows the router's answer, if port forwarding was requested.
void show_forwarding(Ui& ui, const OwnServer& server, Vec2 centre);

}  // namespace sidelong
