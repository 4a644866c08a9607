#include <utility>

#include "shared/sim/things.hpp"

namespace sidelong {

// A player respawns at the checkpoint that they touched last. On a journey, the mode waits for everybody.
void touch_checkpoint(const Contact& contact, Player& player, const StepContext& context) {
  const bool waits = context.mode.keeps_together;
  if (std::exchange(waits ? player.flag : player.score.checkpoint, contact.thing) != contact.thing)
    context.raise(waits ? EventKind::flag : EventKind::checkpoint, player, contact.thing);
}

}  // namespace sidelong
