#include "shared/sim/pin.hpp"

namespace sidelong {

void update_pin(Player& player, Keys keys, const StepContext& context) {
  Body& body = player.body;
  const bool wanted = (keys & key::pin) != 0;
  if (wanted == body.pinned) return;
  const Body changed{body.position, body.velocity, wanted, wanted ? body.position : FixedVec{}};
  if (!context.terrain().is_clear(changed)) return;
  body = changed;
  context.raise(wanted ? EventKind::pin : EventKind::unpin, player);
}

}  // namespace sidelong
