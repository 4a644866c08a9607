#include "shared/bot/plan.hpp"

#include <algorithm>

namespace sidelong::search {

bool Plan::holds(const Observation& now) const {
  return now.tick == tick_ && now.player.body == reached_.body && now.player.status == reached_.status;
}

void Plan::restart(const Observation& now) {
  steps_.clear();
  reached_ = {now.player.held, now.player.body, now.player.status};
  tick_ = now.tick;
}

bool Plan::passes(const Box& box) const {
  return std::ranges::any_of(
      steps_, [&](const Step& step) { return Box::around(step.body.position, body_size).overlaps(box); });
}

Tick Plan::next_footing(Tick earliest) const {
  Tick tick = std::max(earliest, tick_ + 1);
  while (tick < end() && !steps_[tick - tick_ - 1].stands) ++tick;
  return std::min(tick, end());
}

SearchState Plan::predict(Simulator& simulator, const Observation& now, Tick tick) const {
  SearchState state{now.player, now.level_state, now.tick};
  simulator.budget().spend_marks(now.level_state.marks.size());
  while (state.tick < tick) simulator.step(state, steps_[state.tick - tick_].keys);
  return state;
}

void Plan::write(Simulator& simulator, SearchState& state, std::span<const Keys> run) {
  steps_.resize(state.tick - tick_);
  for (const Keys keys : run) {
    simulator.step(state, keys);
    steps_.push_back({keys, state.player.body, state.player.status, is_standing(state.player)});
  }
}

Keys Plan::take() {
  reached_ = steps_.front();
  steps_.pop_front();
  ++tick_;
  return reached_.keys;
}

}  // namespace sidelong::search
