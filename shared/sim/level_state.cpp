#include "shared/sim/level_state.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sidelong {
namespace {

// Spectators and replays draw a door some way behind the newest change that they have heard of.
constexpr Tick door_history_ticks = 4 * switch_delay_ticks;

auto first_after(auto& doors, ThingId door, Tick tick) {
  return std::ranges::upper_bound(doors, std::pair(door, tick), {},
                                  [](const DoorChange& change) { return std::pair(change.door, change.at); });
}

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

const DoorChange* LevelState::find_door(ThingId door, Tick tick) const {
  const auto after = first_after(doors, door, tick);
  return after != doors.begin() && (after - 1)->door == door ? &*(after - 1) : nullptr;
}

bool LevelState::add_door(const DoorChange& change) {
  const DoorChange* before = find_door(change.door, change.at);
  if (before && before->at == change.at) return false;
  doors.insert(first_after(doors, change.door, change.at), change);
  const auto first = first_after(doors, change.door, std::numeric_limits<Tick>::min());
  const auto recent = first_after(doors, change.door, change.at - door_history_ticks);
  if (first != recent) doors.erase(first, recent - 1);
  return true;
}

int coins_left(const Level& level, const LevelState& level_state, Tick tick) {
  const auto is_taken_coin = [&](const Mark& mark) {
    return level.things[mark.thing].kind == ThingKind::coin && covers(mark, tick);
  };
  return static_cast<int>(std::ssize(level.coins) - std::ranges::count_if(level_state.marks, is_taken_coin));
}

}  // namespace sidelong
