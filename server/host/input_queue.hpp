#pragma once

#include <array>
#include <optional>

#include "shared/protocol/messages.hpp"

namespace sidelong {

// One connection's inputs, by the tick that they are for. A tick takes one, so sending more gains nothing.
class InputQueue {
 public:
  // `next` is the tick that the server will simulate next.
  void accept(const Inputs& inputs, Tick next);

  // Returns this tick's inputs. If none have come, it repeats the latest for a short while.
  const SeatInputs& take(Tick tick);

  // Releases all keys for a new round, which a client starts with no keys held.
  void release_keys();

  // Returns the fewest ticks that new inputs had to spare since the last call.
  std::optional<int> take_input_lead();

 private:
  static constexpr Tick capacity = 128;

  struct Slot {
    Tick tick = never;
    SeatInputs inputs;
  };

  SeatInputs held_;
  Tick newest_ = -1;
  std::optional<int> input_lead_;
  std::array<Slot, capacity> slots_;
};

}  // namespace sidelong
