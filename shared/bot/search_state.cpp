#include "shared/bot/search_state.hpp"

#include <algorithm>
#include <utility>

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

SearchState state_in(World world, PlayerId id) {
  PlayerSlot& slot = *world.find(id);
  SearchState state{slot.player, std::exchange(world.level_state_of(slot), {}), world.tick, id};
  world.past_heads = {};
  state.world = std::move(world);
  return state;
}

FixedVec stopping_place(const Player& player) {
  FixedVec place = player.body.position;
  for (Fixed speed = player.body.velocity.x; speed != Fixed{}; place.x += speed)
    speed = approach(speed, {}, rules_1.ground_acceleration);
  return place;
}

Tick Simulator::friends_end() const {
  if (!friends_) return 0;
  return static_cast<Tick>(std::ranges::max_element(*friends_, {}, std::ranges::size)->size());
}

void Simulator::step_world(SearchState& state, Keys keys) {
  World& world = *state.world;
  budget_.spend_steps(level_, std::ssize(world.slots));
  for (std::size_t i = 0; friends_ && i < friends_->size(); ++i)
    world.slots[i].input.keys = keys_after((*friends_)[i], world.tick);
  PlayerSlot& own = *world.find(state.id);
  own.player = state.player;
  own.input.keys = keys;
  std::swap(world.level_state_of(own), state.level_state);
  step_players(world, level_, events_);
  // Only a journey's rules decide where a player respawns and when they finish.
  if (mode_.keeps_together && world.outcome == Outcome::open) mode_.update(world, level_, events_);
  update_switches(world, level_, events_);
  std::swap(world.level_state_of(own), state.level_state);
  // Players on one screen see only the newest heads, and the older ones would make each copy slow.
  for (std::vector<Head>& heads : world.past_heads) heads.clear();
  state.player = own.player;
  state.tick = world.tick;
}

const Events& Simulator::step(SearchState& state, Keys keys, std::span<const LanternCopy> lanterns) {
  events_.clear();
  budget_.spend_steps(level_, 1);
  if (state.world) {
    step_world(state, keys);
  } else {
    step_player(state.player, keys,
                {level_, mode_, state.level_state, events_, ++state.tick, state.id, {}, lanterns});
  }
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

std::optional<Run> Simulator::come_to_rest(const SearchState& from, const StateTest& suits) {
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
      if (state.player.status == Status::finished && mode_.keeps_together) return run;
      if (!is_at_rest(state)) continue;
      if (!suits || suits(state)) return run;
      break;
    }
  }
  return std::nullopt;
}

SearchState Simulator::without_coins(const SearchState& state) const {
  budget_.spend_marks(state.level_state.marks.size());
  SearchState light{state.player, {.doors = state.level_state.doors}, state.tick, state.id, state.world};
  for (const Mark& mark : state.level_state.marks) {
    if (level_.things[mark.thing].kind != ThingKind::coin && mark.gone_until > state.tick) {
      light.level_state.marks.push_back(mark);
    }
  }
  return light;
}

}  // namespace sidelong::search
