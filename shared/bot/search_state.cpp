#include "shared/bot/search_state.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

// Keys for the flight, and the tick of it at which to dash, if any.
struct Landing {
  Keys keys = 0;
  int dash_at = -1;
};

constexpr int max_landing = 100;
constexpr int steps_per_sample = 13;
constexpr int index_tests_in_a_step = 12;  // covered by the step's own charge
constexpr int index_tests_per_thing = 4;   // the cost of testing a thing for a touch

}  // namespace

const Events& Simulator::step(SearchState& moment, Keys keys) {
  events_.clear();
  effort_.spend_steps(level_, 1);
  step_player(moment.player, keys, {level_, mode_, moment.level_state, events_, ++moment.tick});
  if (++steps_ % steps_per_sample == 0) charge_for_nearby_things(moment);
  return events_;
}

// A step does not report what its index queries cost, so now and then this repeats them to find out.
void Simulator::charge_for_nearby_things(const SearchState& moment) {
  for (const Layer& layer : level_.layers) {
    const Box area = Box::around(moment.player.body.centre_in(layer), body_size * 2);
    int things = 0;
    const int tests = layer.index.for_each_near(level_.things, area, moment.tick, [&](ThingId) { ++things; });
    const int excess = tests + things * index_tests_per_thing - index_tests_in_a_step;
    effort_.spend_index_tests(std::max(excess, 0) * (steps_per_sample + 1));
  }
}

void Simulator::play(SearchState& moment, std::span<const Keys> run) {
  for (const Keys keys : run) step(moment, keys);
}

bool Simulator::is_at_rest(const SearchState& moment) const {
  if (!is_standing(moment.player) || moment.player.body.velocity != FixedVec{}) return false;
  effort_.spend_marks(moment.level_state.marks.size());
  return std::ranges::none_of(moment.level_state.marks, [&](const Mark& mark) {
    const Thing& thing = level_.things[mark.thing];
    if (thing.kind != ThingKind::bridge || mark.gone_from < moment.tick) return false;
    return Box::around(moment.player.body.centre_in(level_.layers[thing.layer]), {one_cell, 2_cells})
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
    SearchState moment = start;
    effort_.spend_marks(start.level_state.marks.size());
    Run run;
    for (int tick = 0; tick < max_landing && moment.player.status == Status::alive; ++tick) {
      const bool brakes = tick > 0 && is_standing(moment.player);
      run.push_back(pin | (brakes ? 0 : landing.keys) | (tick == landing.dash_at ? key::dash : 0));
      step(moment, run.back());
      if (!is_at_rest(moment)) continue;
      if (!suits || suits(cell_of(moment.player.body.position))) return run;
      break;
    }
  }
  return std::nullopt;
}

SearchState Simulator::without_coins(const SearchState& moment) const {
  effort_.spend_marks(moment.level_state.marks.size());
  SearchState light{moment.player, {}, moment.tick};
  for (const Mark& mark : moment.level_state.marks) {
    if (level_.things[mark.thing].kind != ThingKind::coin && mark.gone_until > moment.tick) {
      light.level_state.marks.push_back(mark);
    }
  }
  return light;
}

}  // namespace sidelong::search
