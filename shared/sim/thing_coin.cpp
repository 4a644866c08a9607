#include "shared/sim/things.hpp"

namespace sidelong {

// A coin scores one, and comes back if the mode says so.
void touch_coin(const Contact& contact, Player& player, const StepContext& context) {
  if (context.mode.only_bearer_scores && !player.grip.bears) return;
  const Tick away = context.mode.coin_return_ticks;
  context.mark_gone(contact.thing, context.tick, away == never ? never : context.tick + away);
  ++player.score.coins;
  context.raise(EventKind::coin, player, contact.thing);
}

}  // namespace sidelong
