#include "shared/bot/bot_goal.hpp"

#include "shared/level/parallax.hpp"

namespace sidelong::search {

FixedVec meeting_place(const Level& level, ThingId id) {
  const Thing& thing = level.things[id];
  const Vec2 place = meeting_point(to_vec2(thing.box.centre()), to_vec2(level.layers[thing.layer].scale));
  return to_fixed_vec(
      {std::clamp<double>(place.x, 0, level.width()), std::clamp<double>(place.y, 0, level.height())});
}

BotGoal race_goal(const Level& level, bool tries_hard) {
  BotGoal goal{.wants = [&level](ThingId id) { return level.things[id].kind == ThingKind::goal; },
               .ends_round = true,
               .tries_hard = tries_hard};
  if (!level.goals.empty()) goal.towards = meeting_place(level, level.goals.front());
  return goal;
}

}  // namespace sidelong::search
