#include "shared/sim/level_state.hpp"

#include <algorithm>

namespace sidelong {
namespace {

bool covers(const Mark& mark, Tick tick) { return mark.gone_from <= tick && tick < mark.gone_until; }

}  // namespace

const Mark* LevelState::find(ThingId thing) const {
  const auto mark = std::ranges::lower_bound(marks, thing, {}, &Mark::thing);
  return mark != marks.end() && mark->thing == thing ? &*mark : nullptr;
}

bool LevelState::is_gone(ThingId thing, Tick tick) const {
  const Mark* mark = find(thing);
  return mark && covers(*mark, tick);
}

void LevelState::set(const Mark& mark) {
  const auto place = std::ranges::lower_bound(marks, mark.thing, {}, &Mark::thing);
  if (place != marks.end() && place->thing == mark.thing) {
    *place = mark;
  } else {
    marks.insert(place, mark);
  }
}

int coins_left(const Level& level, const LevelState& level_state, Tick tick) {
  const auto is_taken_coin = [&](const Mark& mark) {
    return level.things[mark.thing].kind == ThingKind::coin && covers(mark, tick);
  };
  return static_cast<int>(std::ssize(level.coins) - std::ranges::count_if(level_state.marks, is_taken_coin));
}

}  // namespace sidelong
