#include "shared/bot/solo_round.hpp"

namespace sidelong {

World play_alone(const Level& level, ModeId mode, std::span<const Keys> run, const WorldWatcher& watch) {
  return play_together(level, mode, {{run.begin(), run.end()}}, watch);
}

Verdict judge_runs(const Level& level, ModeId mode, const Runs& runs) {
  const World world = play_together(level, mode, runs);
  const PlayerSlot& first = world.slots.front();
  Verdict verdict{is_proven(world), world.tick, first.player};
  for (const PlayerSlot& slot : world.slots) verdict.players.push_back(slot.player);
  for (const ThingId id : level.coins) {
    if (!world.level_state_of(first).find(id)) verdict.coins_missed.push_back(id);
  }
  return verdict;
}

Verdict judge_run(const Level& level, ModeId mode, std::span<const Keys> run) {
  return judge_runs(level, mode, {{run.begin(), run.end()}});
}

}  // namespace sidelong
