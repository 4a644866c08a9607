#include "shared/bot/solo_round.hpp"

namespace sidelong {

World play_alone(const Level& level, ModeId mode, std::span<const Keys> run,
                 const std::function<void(const World&)>& watch) {
  World world = start_world(level, mode, 0);
  world.tick = 0;
  PlayerSlot& slot = add_player(world, level, 0, 0);
  Events events;
  for (std::size_t i = 0; i < run.size() && world.outcome == Outcome::open; ++i) {
    slot.input.keys = run[i];
    events.clear();
    step(world, level, events);
    if (watch) watch(world);
  }
  return world;
}

Verdict judge_run(const Level& level, ModeId mode, std::span<const Keys> run) {
  World world = play_alone(level, mode, run);
  PlayerSlot& slot = world.slots.front();
  // A round that ends by the clock is not much of a proof unless a coin was taken in it.
  const bool has_result = slot.player.status == Status::finished || slot.player.score.coins > 0;
  Verdict verdict{(world.outcome == Outcome::won || world.outcome == Outcome::ranked) && has_result,
                  world.tick, slot.player};
  for (const ThingId id : level.coins) {
    if (!world.level_state_of(slot).find(id)) verdict.coins_missed.push_back(id);
  }
  return verdict;
}

}  // namespace sidelong
