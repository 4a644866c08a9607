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

SearchState Plan::foresee(Simulator& simulator, const Observation& now, Tick tick) const {
  SearchState moment{now.player, now.level_state, now.tick};
  simulator.effort().spend_marks(now.level_state.marks.size());
  while (moment.tick < tick) simulator.step(moment, steps_[moment.tick - tick_].keys);
  return moment;
}

void Plan::write(Simulator& simulator, SearchState& moment, std::span<const Keys> run) {
  steps_.resize(moment.tick - tick_);
  for (const Keys keys : run) {
    simulator.step(moment, keys);
    steps_.push_back({keys, moment.player.body, moment.player.status, is_standing(moment.player)});
  }
}

Keys Plan::take() {
  reached_ = steps_.front();
  steps_.pop_front();
  ++tick_;
  return reached_.keys;
}

}  // namespace sidelong::search
