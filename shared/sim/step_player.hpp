#pragma once

#include "shared/sim/heads.hpp"
#include "shared/sim/lantern_copy.hpp"
#include "shared/sim/mode.hpp"
#include "shared/sim/terrain.hpp"

namespace sidelong {

// All that one player's tick may read or change besides the player.
struct StepContext {
  const Level& level;
  const Mode& mode;
  LevelState& level_state;
  Events& events;
  Tick tick = 1;  // the tick that this step produces; a round starts after tick 0
  PlayerId id = 0;
  OtherHeads other_heads;
  std::span<const LanternCopy> lanterns;  // one for each of the level's, already moved for this tick
  bool no_deaths = false;                 // an assist: hazards are harmless, and a pit throws the player back

  const Rules& rules() const { return rules_of(level); }
  // Raise an event for the thing too: the server sends a mark with the event that names its thing.
  void mark_gone(ThingId thing, Tick from, Tick until) const {
    level_state.set({thing, id, tick, from, until});
  }

  void raise(EventKind kind, const Player& player, ThingId thing = no_thing,
             PlayerId other = no_player) const {
    events.push_back({kind, id, tick, player.body.position, thing, other});
  }
};

// Advances one player by one tick. The server, a client's prediction and the route search all call this.
void step_player(Player& player, Keys keys, const StepContext& context);

}  // namespace sidelong
