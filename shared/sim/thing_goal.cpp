#include "shared/sim/things.hpp"

namespace sidelong {

// A goal ends the player's round, in the modes that have one. On a journey, the mode waits for everybody
// instead.
void touch_goal(const Contact& contact, Player& player, const StepContext& context) {
  if (!context.mode.finishes_at_goal || context.mode.keeps_together) return;
  player.body.position = contact.position;
  player.body.velocity = {};
  player.status = Status::finished;
  player.score.finish_tick = context.tick;
  context.raise(EventKind::finish, player, contact.thing);
}

}  // namespace sidelong
