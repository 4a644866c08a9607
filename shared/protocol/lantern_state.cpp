#include "shared/protocol/lantern_state.hpp"

#include <algorithm>

namespace sidelong {

void describe_lantern(const Lantern& lantern, Tick tick, Tick baseline_age, const LanternCopy* copy,
                      LanternState& state) {
  state.bearer = lantern.bearer;
  state.bearer_age = std::min(tick - lantern.since, Lantern::path_ticks);
  state.target = lantern.bearer == no_player && lantern.target != lantern.at(tick)
                     ? std::optional(lantern.target)
                     : std::nullopt;
  const Tick points =
      std::min(baseline_age, Lantern::path_ticks - LanternState::overlap) + LanternState::overlap;
  state.path.resize(points);
  for (Tick i = 0; i < points; ++i) state.path[i] = lantern.at(tick - points + 1 + i);
  state.copy_lag = copy ? tick - copy->seen : 0;
  // A copy on its bearer's screen is always a tick behind the point that it flies to.
  const bool is_on_path = !copy || copy->position == lantern.at(std::min(copy->seen, tick - 1));
  state.copy_position = is_on_path ? std::nullopt : std::optional(copy->position);
}

void update_lantern(Lantern& lantern, Tick known_until, const LanternState& state, Tick tick) {
  const Tick first = tick + 1 - static_cast<Tick>(state.path.size());
  for (Tick missing = std::max(known_until, tick - Lantern::path_ticks) + 1; missing < first; ++missing)
    lantern.at(missing) = state.path.front();
  for (Tick known = first; known <= tick; ++known) lantern.at(known) = state.path[known - first];
  lantern.bearer = state.bearer;
  lantern.since = tick - state.bearer_age;
  lantern.target = state.target.value_or(state.path.back());
}

LanternCopy copy_of(const Lantern& lantern, const LanternState& state, Tick tick) {
  const FixedVec position = state.copy_position.value_or(lantern.at(tick - std::max(state.copy_lag, 1)));
  return {position, position, tick - state.copy_lag};
}

}  // namespace sidelong
