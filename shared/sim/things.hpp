#pragma once

#include "shared/sim/collision.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong {

// What each kind of thing does to a living player who touches it. Each is a file, thing_NAME.cpp.

struct Contact {
  ThingId thing = 0;
  FixedVec position;  // where the body first touched the thing
  const Path& path;   // the body's whole move in this tick
  FixedVec offset;    // by which a lantern has moved the thing's layer
};

void touch_checkpoint(const Contact& contact, Player& player, const StepContext& context);
void touch_coin(const Contact& contact, Player& player, const StepContext& context);
void touch_enemy(const Contact& contact, Player& player, const StepContext& context);
void touch_goal(const Contact& contact, Player& player, const StepContext& context);
void touch_hazard(const Contact& contact, Player& player, const StepContext& context);
void touch_lever(const Contact& contact, Player& player, const StepContext& context);
void touch_spring(const Contact& contact, Player& player, const StepContext& context);

// A bridge cell is solid, so it is stood on and never overlapped. `body` is in its layer's coordinates.
void step_on_bridge(ThingId id, const Box& body, const Player& player, const StepContext& context);
// `before` and `after` are the body's box at the two ends of the tick.
void step_on_plate(ThingId id, const Box& before, const Box& after, const Player& player,
                   const StepContext& context);

}  // namespace sidelong
