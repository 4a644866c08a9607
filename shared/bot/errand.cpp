#include "shared/bot/errand.hpp"

#include "shared/level/parallax.hpp"

namespace sidelong::search {

Vec meeting_place(const Level& level, ThingId id) {
  const Thing& thing = level.things[id];
  const Vec2 place = meeting_point(to_vec2(thing.box.centre()), to_vec2(level.layers[thing.layer].scale));
  return nearest_vec(
      {std::clamp<double>(place.x, 0, level.width()), std::clamp<double>(place.y, 0, level.height())});
}

Errand race_errand(const Level& level, bool tries_hard) {
  Errand errand{.wants = [&level](ThingId id) { return level.things[id].kind == ThingKind::goal; },
                .ends_round = true,
                .tries_hard = tries_hard};
  if (!level.goals.empty()) errand.towards = meeting_place(level, level.goals.front());
  return errand;
}

}  // namespace sidelong::search
