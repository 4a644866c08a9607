#include "shared/bot/plan.hpp"

#include <algorithm>

namespace sidelong::search {
namespace {

// A client predicts a switch, but hears of its doors only a round trip later.
void expect_doors(const Level& level, SearchState& state, PlayerId owner) {
  const auto expect = [&](ThingId turned, Tick tick) {
    const Circuit& circuit = level.circuits[level.things[turned].circuit];
    for (const DoorChange& change :
         switch_doors(level, state.level_state, circuit, tick, state.world->pressed, owner)) {
      if (change.opens) state.level_state.add_door(change);
    }
  };
  for (const PressedPlate& pressed : state.world->pressed) expect(pressed.plate, state.tick);
  for (const Mark& mark : state.level_state.marks) {
    if (level.things[mark.thing].kind == ThingKind::lever && mark.made > state.tick - 2 * switch_delay_ticks)
      expect(mark.thing, mark.made);
  }
}

}  // namespace

SearchState observed_state(const Observation& now) {
  const Level& level = *now.level;
  if (!needs_world(level, mode_of(now.mode))) return {now.player, now.level_state, now.tick, now.id};
  World world{.mode = now.mode, .tick = now.tick, .slots = {{.id = now.id, .player = now.player}}};
  PlayerSlot& slot = world.slots.front();
  // Nobody knows where a friend will take a lantern, so it is taken to stay where this screen has it.
  world.lanterns = lanterns_at_home(level, now.tick);
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    Lantern& lantern = world.lanterns[i];
    const bool is_own = now.player.grip.bears == bit_of(i);
    const bool is_borne = i < now.lanterns.size() && now.lanterns[i].bearer != no_player;
    lantern.target = now.copies[i].position;
    lantern.path.fill(lantern.target);
    if (is_own || is_borne) lantern.bearer = is_own ? now.id : spare_id;
    slot.lanterns[i] = {lantern.target, lantern.target, now.tick};
  }
  const PlayerId owner = mode_of(now.mode).isolates_players ? now.id : 0;
  if (now.player.status == Status::alive) {
    level.plate_index.for_each_near(Box::around(now.player.body.position, body_size),
                                    [&](ThingId id) { world.pressed.push_back({owner, id}); });
    std::ranges::sort(world.pressed);
  }
  SearchState state{now.player, now.level_state, now.tick, now.id, std::move(world)};
  expect_doors(level, state, owner);
  return state;
}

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
  SearchState state = observed_state(now);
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
