#pragma once

#include <vector>

#include "shared/sim/event.hpp"

namespace sidelong {

// Delivers each event once, though prediction, re-simulation and the server may all report it.
class EventQueue {
 public:
  // Adds events of the client's own seats, from any of those three sources.
  void add_own(const Events& events);
  // Adds another player's event, which waits until that player is drawn at its tick.
  void add_remote(const Event& event);
  void release_until(double tick);

  Events take();

 private:
  Events recent_;
  Events waiting_;
  Events ready_;
};

}  // namespace sidelong
