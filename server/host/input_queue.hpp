#pragma once

#include <array>
#include <optional>

#include "shared/protocol/messages.hpp"

namespace sidelong {

// One connection's inputs, by the tick that they are for. A tick takes one, so sending more gains nothing.
class InputQueue {
 public:
  // `next` is the tick that the server will make next.
  void accept(const Inputs& inputs, Tick next);

  // This tick's, or for a short while the latest before it where none has come.
  const SeatInputs& take(Tick tick);

  // For a new round, which a client starts with no keys held.
  void release_keys();

  // The fewest ticks that new inputs had to spare since the last call.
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
