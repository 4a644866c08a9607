#include "shared/sim/movement.hpp"
#include "shared/sim/things.hpp"

namespace sidelong {

// A spring throws the player straight up, to a height that does not depend on the keys.
void touch_spring(const Contact& contact, Player& player, const StepContext& context) {
  if (player.body.velocity.y == context.rules().spring_speed) return;  // the player is still on the way out
  launch_from_spring(player, context.rules());
  context.raise(EventKind::spring, player, contact.thing);
}

}  // namespace sidelong
