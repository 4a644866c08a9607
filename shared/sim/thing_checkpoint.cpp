#include <utility>

#include "shared/sim/things.hpp"

namespace sidelong {

// A player respawns at the checkpoint that they touched last.
void touch_checkpoint(const Contact& contact, Player& player, const StepContext& context) {
  if (std::exchange(player.score.checkpoint, contact.thing) != contact.thing)
    context.raise(EventKind::checkpoint, player, contact.thing);
}

}  // namespace sidelong
