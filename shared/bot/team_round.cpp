#include "shared/bot/team_round.hpp"

#include <algorithm>

namespace sidelong {

World start_together(const Level& level, ModeId mode, std::size_t players) {
  World world = start_world(level, mode, 0);
  world.tick = 0;
  for (std::size_t id = 0; id < players; ++id) add_player(world, level, id, 0);
  return world;
}

World play_together(const Level& level, ModeId mode, const Runs& runs, const WorldWatcher& watch) {
  World world = start_together(level, mode, runs.size());
  std::size_t longest = 0;
  for (const std::vector<Keys>& run : runs) longest = std::max(longest, run.size());
  Events events;
  for (std::size_t tick = 0; tick < longest && world.outcome == Outcome::open; ++tick) {
    for (std::size_t i = 0; i < runs.size(); ++i)
      world.slots[i].input.keys = tick < runs[i].size() ? runs[i][tick] : 0;
    events.clear();
    step(world, level, events);
    if (watch) watch(world);
  }
  return world;
}

bool is_proven(const World& world) {
  // A round that ends by the clock is not much of a proof unless a coin was taken in it.
  const auto has_result = [](const PlayerSlot& slot) {
    return slot.player.status == Status::finished || slot.player.score.coins > 0;
  };
  return (world.outcome == Outcome::won || world.outcome == Outcome::ranked) &&
         std::ranges::any_of(world.slots, has_result);
}

}  // namespace sidelong
