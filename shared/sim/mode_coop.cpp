// Co-op: collect every coin together, with three lives each. A ghost that reaches a friend gets one back.
#include <algorithm>

#include "shared/sim/life.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

void revive_ghosts(World& world, const Level& level, Events& events) {
  for (PlayerSlot& ghost : world.slots) {
    if (ghost.player.status != Status::ghost || ghost.player.timers.respawn > 0) continue;
    const Box reach = Box::around(ghost.player.body.position, body_size * 2);
    const auto helper = std::ranges::find_if(world.slots, [&](const PlayerSlot& slot) {
      return slot.player.status == Status::alive &&
             reach.overlaps(Box::around(slot.player.body.position, {}));
    });
    if (helper == world.slots.end()) continue;
    bring_back(ghost.player, helper->player.body.position, rules_of(level));
    ghost.player.grip.ghosts = helper->player.grip.ghosts;
    ghost.player.score.lives = 1;
    events.push_back(
        {EventKind::revive, ghost.id, world.tick, ghost.player.body.position, no_thing, helper->id});
  }
}

void update_coop(World& world, const Level& level, Events& events) {
  revive_ghosts(world, level, events);
  const auto took_coin = [&](const Event& event) {
    return event.kind == EventKind::coin && event.tick == world.tick;
  };
  const auto is_out = [](const PlayerSlot& slot) { return slot.player.status == Status::ghost; };
  if (std::ranges::any_of(events, took_coin) &&
      coins_left(level, world.shared_level_state, world.tick) == 0) {
    world.outcome = Outcome::won;
  } else if (std::ranges::all_of(world.slots, is_out)) {
    world.outcome = Outcome::lost;
  }
}

}  // namespace

constinit const Mode coop_mode{
    .id = ModeId::coop,
    .title = "Co-op",
    .aim = "Collect every coin together",
    .description = "Collect every coin together, with three lives each.",
    .praise = "Every coin collected!",
    .lives = 3,
    .is_team = true,
    .missing_from = [](const Level& level) -> std::string_view {
      return level.coins.empty() ? "coins, and the level has none" : "";
    },
    .update = update_coop,
    .result =
        [](const World& world, const Score&) {
          return world.outcome == Outcome::won ? std::optional(world.tick) : std::nullopt;
        },
    .rank_score = [](const Level&, const Score& score, FixedVec) -> double { return score.coins; },
};

}  // namespace sidelong
