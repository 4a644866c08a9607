#include "shared/sim/pin.hpp"

namespace sidelong {

void update_pin(Player& player, Keys keys, const Terrain& terrain, const StepContext& context) {
  Body& body = player.body;
  if (keys & key::pin) player.keeps_pin = false;
  const bool wanted = (keys & key::pin) || player.keeps_pin;
  if (wanted == body.pinned) return;
  const Body changed{body.position, body.velocity, wanted, wanted ? body.position : FixedVec{}};
  if (!terrain.is_clear(changed)) return;
  body = changed;
  player.grip.pinned_standing =
      wanted && player.grip.bears && body.velocity.y <= Fixed{} && terrain.contacts(body).has_floor();
  context.raise(wanted ? EventKind::pin : EventKind::unpin, player);
}

}  // namespace sidelong
