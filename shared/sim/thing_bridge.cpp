#include "shared/sim/things.hpp"

namespace sidelong {

// A bridge cell that is stood on shakes, falls, and later grows back.
void step_on_bridge(ThingId id, const Box& body, const Player& player, const StepContext& context) {
  const Layer& layer = context.level.layers[context.level.things[id].layer];
  const Box feet{body.low - FixedVec{{}, slack_of(layer.scale).y}, {body.high.x, body.low.y}};
  const Mark* mark = context.level_state.find(id);
  if (player.body.velocity.y > Fixed{} || !feet.overlaps(context.level.things[id].box)) return;
  if (mark && context.tick < mark->gone_until) return;
  const Tick falls = context.tick + context.rules().bridge_shake_ticks;
  context.mark_gone(id, falls, falls + context.rules().bridge_gone_ticks);
  context.raise(EventKind::crumble, player, id);
}

}  // namespace sidelong
