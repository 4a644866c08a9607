#include "server/host/input_queue.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/snapshot.hpp"

namespace sidelong {
namespace {

// Limits how long keys are repeated. A silent client is dropped only after seconds, in which its players
// would run into pit after pit.
constexpr Tick max_repeat = ticks_per_second / 2;

static_assert(Inputs::tick_modulus / 2 <= max_input_lead);

// Returns the tick nearest to `near` that has these low bits.
Tick widen_tick(Tick low_bits, Tick near) {
  constexpr Tick half = Inputs::tick_modulus / 2;
  return near + ((low_bits - near + half) & (Inputs::tick_modulus - 1)) - half;
}

}  // namespace

void InputQueue::accept(const Inputs& inputs, Tick next) {
  const Tick newest = widen_tick(inputs.newest_tick, next);
  if (inputs.runs.empty() || newest <= newest_) return;
  if (newest >= next + capacity) {
    input_lead_ = input_lead_.value_or(newest - next);  // too early to keep, but its clock must be told
    return;
  }
  Tick tick = newest;
  for (const Inputs::Run& run : inputs.runs) {
    for (int i = 0; i < run.ticks && tick > newest_; ++i, --tick) {
      if (tick >= next) slots_[tick % capacity] = {tick, run.inputs};
    }
  }
  if (newest < next) held_ = inputs.runs.front().inputs;  // late, yet fresher than what is being repeated
  const int spare = std::max(tick + 1 - next, -max_input_lead);
  input_lead_ = std::min(input_lead_.value_or(spare), spare);
  newest_ = newest;
}

const SeatInputs& InputQueue::take(Tick tick) {
  if (const Slot& slot = slots_[tick % capacity]; slot.tick == tick) held_ = slot.inputs;
  if (tick - newest_ > max_repeat) {
    for (Keys& keys : held_.keys) keys &= key::pin;  // releasing the pin could drop the player
  }
  return held_;
}

void InputQueue::release_keys() {
  slots_.fill({});
  held_ = {};
}

std::optional<int> InputQueue::take_input_lead() { return std::exchange(input_lead_, std::nullopt); }

}  // namespace sidelong
