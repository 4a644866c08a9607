#include "shared/sim/movement.hpp"
#include "shared/sim/things.hpp"

namespace sidelong {

// Falling on an enemy's upper half squashes it. Any other touch kills a player who is not protected.
void touch_enemy(const Contact& contact, Player& player, const StepContext& context) {
  const Thing& enemy = context.level.things[contact.thing];
  const FixedVec from = contact.path.points().front();
  const Fixed feet =
      box_in(context.level.layers[enemy.layer], placed_at(player.body, from - contact.offset)).low.y;
  if (contact.path.points().back().y < from.y && feet >= enemy.box_at(context.tick).centre().y) {
    context.mark_gone(contact.thing, context.tick, never);
    bounce(player, context.rules());
    context.raise(EventKind::stomp, player, contact.thing);
  } else if (player.timers.protection == 0) {
    touch_hazard(contact, player, context);
  }
}

}  // namespace sidelong
