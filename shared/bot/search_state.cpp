#include "shared/bot/search_state.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

// A way to land: the keys to hold in the air, and the tick at which to dash, if any.
struct Landing {
  Keys keys = 0;
  int dash_at = -1;
};

constexpr int max_landing = 100;
constexpr int steps_per_sample = 13;
constexpr int index_tests_in_a_step = 12;  // covered by the step's own charge
constexpr int index_tests_per_thing = 4;   // the cost of testing a thing for a touch

}  // namespace

const Events& Simulator::step(SearchState& state, Keys keys) {
  events_.clear();
  budget_.spend_steps(level_, 1);
  step_player(state.player, keys, {level_, mode_, state.level_state, events_, ++state.tick});
  if (++steps_ % steps_per_sample == 0) charge_for_nearby_things(state);
  return events_;
}

// A step does not report what its index queries cost, so now and then this repeats them to find out.
void Simulator::charge_for_nearby_things(const SearchState& state) {
  for (const Layer& layer : level_.layers) {
    const Box area = Box::around(state.player.body.centre_in(layer), body_size * 2);
    int things = 0;
    const int tests = layer.index.for_each_near(level_.things, area, state.tick, [&](ThingId) { ++things; });
    const int excess = tests + things * index_tests_per_thing - index_tests_in_a_step;
    budget_.spend_index_tests(std::max(excess, 0) * (steps_per_sample + 1));
  }
}

void Simulator::play(SearchState& state, std::span<const Keys> run) {
  for (const Keys keys : run) step(state, keys);
}

bool Simulator::is_at_rest(const SearchState& state) const {
  if (!is_standing(state.player) || state.player.body.velocity != FixedVec{}) return false;
  budget_.spend_marks(state.level_state.marks.size());
  return std::ranges::none_of(state.level_state.marks, [&](const Mark& mark) {
    const Thing& thing = level_.things[mark.thing];
    if (thing.kind != ThingKind::bridge || mark.gone_from < state.tick) return false;
    return Box::around(state.player.body.centre_in(level_.layers[thing.layer]), {one_cell, 2_cells})
        .overlaps(thing.box);
  });
}

std::optional<Run> Simulator::come_to_rest(const SearchState& from, const std::function<bool(Cell)>& suits) {
  const Keys on = from.player.faces_left ? key::left : key::right;
  const Keys back = on ^ (key::left | key::right);
  const auto up = [](Keys keys) { return static_cast<Keys>(keys | key::jump); };
  const Keys pin = from.player.held & key::pin;
  const SearchState start = without_coins(from);
  for (const Landing landing : {Landing{}, {up(on)}, {back}, {up(on), 12}, {up(back), 0}, {on}}) {
    SearchState state = start;
    budget_.spend_marks(start.level_state.marks.size());
    Run run;
    for (int tick = 0; tick < max_landing && state.player.status == Status::alive; ++tick) {
      const bool brakes = tick > 0 && is_standing(state.player);
      run.push_back(pin | (brakes ? 0 : landing.keys) | (tick == landing.dash_at ? key::dash : 0));
      step(state, run.back());
      if (!is_at_rest(state)) continue;
      if (!suits || suits(cell_of(state.player.body.position))) return run;
      break;
    }
  }
  return std::nullopt;
}

SearchState Simulator::without_coins(const SearchState& state) const {
  budget_.spend_marks(state.level_state.marks.size());
  SearchState light{state.player, {}, state.tick};
  for (const Mark& mark : state.level_state.marks) {
    if (level_.things[mark.thing].kind != ThingKind::coin && mark.gone_until > state.tick) {
      light.level_state.marks.push_back(mark);
    }
  }
  return light;
}

}  // namespace sidelong::search
