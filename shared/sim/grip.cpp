#include "shared/sim/grip.hpp"

#include <bit>
#include <utility>

#include "shared/sim/movers.hpp"

namespace sidelong {
namespace {

bool is_in_layers_of(std::size_t lantern, const Body& body, const StepContext& context) {
  const Terrain terrain{context.level, context.level_state, context.tick};
  for (std::size_t i = 0; i < context.level.layers.size(); ++i) {
    const std::optional<LanternLink>& link = context.level.layers[i].link;
    if (link && link->lantern == lantern && terrain.flags(lantern_mover(context, i), body)) return true;
  }
  return false;
}

}  // namespace

void update_ghosts(Player& player, const StepContext& context) {
  Grip& grip = player.grip;
  for (std::size_t i = 0; i < context.lanterns.size(); ++i) {
    const LanternCopy& copy = context.lanterns[i];
    const bool hangs =
        grip.pinned_standing && copy.previous == player.body.pin && copy.position == copy.previous;
    if ((grip.bears & bit_of(i)) && !hangs) {
      grip.ghosts |= bit_of(i);
    } else if ((grip.ghosts & bit_of(i)) && !is_in_layers_of(i, player.body, context)) {
      grip.ghosts &= ~bit_of(i);
    }
  }
}

bool leave_lantern(Player& player, Keys keys, const Terrain& terrain, const StepContext& context) {
  Grip& grip = player.grip;
  constexpr Keys chord = key::down | key::pin;
  if ((keys & chord) != chord || player.body.pinned) return false;
  if (grip.bears && (player.held & chord) == key::down &&
      (terrain.contacts(player.body).solid & side::bottom)) {
    context.raise(EventKind::leave_lantern, player, context.level.lanterns[std::countr_zero(grip.bears)]);
    grip.just_left |= std::exchange(grip.bears, 0);
  }
  return grip.just_left != 0;
}

}  // namespace sidelong
