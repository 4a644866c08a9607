// Race: first to a goal. Nobody can hinder anybody, so times compare between rounds.
#include <algorithm>
#include <limits>

#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

constexpr Tick ticks_after_first_finisher = 20 * ticks_per_second;

void update_race(World& world, const Level& /*level*/, Events& /*events*/) {
  const auto has_finished = [](const PlayerSlot& slot) { return slot.player.status == Status::finished; };
  if (world.ends_at == never && std::ranges::any_of(world.slots, has_finished)) {
    world.ends_at = world.tick + ticks_after_first_finisher;
  }
  if (world.tick >= world.ends_at || std::ranges::all_of(world.slots, has_finished))
    world.outcome = Outcome::ranked;
}

double race_rank_score(const Level& level, const Score& score, FixedVec position) {
  return score.finish_tick == never ? race_progress(level, position) : 2.0 + never - score.finish_tick;
}

double distance_to_goal(const Level& level, FixedVec position) {
  double nearest = std::numeric_limits<double>::max();
  for (const ThingId id : level.goals) {
    const Thing& goal = level.things[id];
    const Vec2 place = meeting_point(to_vec2(goal.box.centre()), to_vec2(level.layers[goal.layer].scale));
    nearest = std::min(nearest, length(place - to_vec2(position)));
  }
  return nearest;
}

}  // namespace

double race_progress(const Level& level, FixedVec position) {
  if (level.goals.empty() || level.spawns.empty()) return 0;
  const double whole = distance_to_goal(level, start_position(level.things[level.spawns.front()]));
  return std::clamp(1 - distance_to_goal(level, position) / std::max(whole, 1.0), 0.0, 1.0);
}

constinit const Mode race_mode{
    .id = ModeId::race,
    .title = "Race",
    .aim = "First to the finish",
    .description = "First to the goal wins. Nobody can hinder you.",
    .countdown_ticks = 3 * ticks_per_second,
    .isolates_players = true,
    .finishes_at_goal = true,
    .missing_from = [](const Level& level) -> std::string_view {
      if (!level.lanterns.empty()) return "a level with no lantern, since racers cannot share one";
      return level.goals.empty() ? "a goal, and the level has none" : "";
    },
    .update = update_race,
    .result =
        [](const World&, const Score& score) {
          return score.finish_tick != never ? std::optional(score.finish_tick) : std::nullopt;
        },
    .rank_score = race_rank_score,
};

}  // namespace sidelong
