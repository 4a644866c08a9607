#include "shared/sim/things.hpp"

namespace sidelong {

// A lever is on once it has been touched. switches.cpp moves its doors.
void touch_lever(const Contact& contact, Player& player, const StepContext& context) {
  context.mark_gone(contact.thing, context.tick, never);
  context.raise(EventKind::pull, player, contact.thing);
}

// Only the server knows who else is on a plate, so one player's step just makes it click.
void step_on_plate(ThingId id, const Box& before, const Box& after, const Player& player,
                   const StepContext& context) {
  const Box& plate = context.level.things[id].box;
  if (before.overlaps(plate) == after.overlaps(plate)) return;
  context.raise(after.overlaps(plate) ? EventKind::press : EventKind::release, player, id);
}

}  // namespace sidelong
