#include "shared/sim/life.hpp"
#include "shared/sim/things.hpp"

namespace sidelong {

// Spikes and saws kill even a protected player.
void touch_hazard(const Contact& contact, Player& player, const StepContext& context) {
  if (context.no_deaths) return;
  player.body.position = contact.position;
  die(player, context);
}

}  // namespace sidelong
