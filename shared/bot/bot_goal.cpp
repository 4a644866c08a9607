#include "shared/bot/bot_goal.hpp"

#include "shared/level/parallax.hpp"
#include "shared/sim/touches.hpp"

namespace sidelong::search {

FixedVec meeting_place(const Level& level, ThingId id) {
  const Thing& thing = level.things[id];
  const Vec2 place = meeting_point(to_vec2(thing.box.centre()), to_vec2(level.layers[thing.layer].scale));
  return to_fixed_vec(
      {std::clamp<double>(place.x, 0, level.width()), std::clamp<double>(place.y, 0, level.height())});
}

FixedVec place_of(const Level& level, const SearchState& state, ThingId id) {
  const auto lantern = std::ranges::find(level.lanterns, id);
  if (lantern != level.lanterns.end()) return state.world->lanterns[lantern - level.lanterns.begin()].target;
  return meeting_place(level, id) + surface_of(level, state, level.things[id].layer).offset;
}

BotGoal thing_goal(const Level& level, const SearchState& from, ThingId id) {
  const Thing& thing = level.things[id];
  BotGoal goal{.towards = place_of(level, from, id), .thing = id};
  goal.is_target = [&thing](NavGrid& nav_grid, Cell cell) { return nav_grid.place_of(thing).contains(cell); };
  goal.is_reached = [&level, &thing](const SearchState& state) {
    const FixedVec position = state.player.body.position - surface_of(level, state, thing.layer).offset;
    return state.player.status == Status::finished ||
           touches(placed_at(state.player.body, position), level.layers[thing.layer], thing, state.tick);
  };
  const bool is_journey = from.world && mode_of(from.world->mode).keeps_together;
  goal.stays = thing.kind == ThingKind::plate || (thing.kind == ThingKind::goal && is_journey);
  if (thing.kind == ThingKind::coin || thing.kind == ThingKind::lever) {
    goal.is_reached = [id](const SearchState& state) { return state.level_state.is_gone(id, state.tick); };
  } else if (thing.kind == ThingKind::lantern) {
    const LanternBits bit = bit_of(std::ranges::find(level.lanterns, id) - level.lanterns.begin());
    goal.is_reached = [bit](const SearchState& state) { return state.player.grip.bears == bit; };
    goal.is_target = [there = cell_of(*goal.towards)](NavGrid&, Cell cell) { return cell == there; };
  } else if (goal.stays) {
    // A body that only grazes it would be off again after the least nudge.
    goal.is_reached = [&level, &thing, touches_it = goal.is_reached](const SearchState& state) {
      const Body stopped = placed_at(state.player.body, stopping_place(state.player));
      const Fixed x =
          surface_of(level, state, thing.layer).centre_of(stopped).x + level.layers[thing.layer].origin.x;
      return state.player.status == Status::finished ||
             (is_standing(state.player) && touches_it(state) &&
              magnitude(x - thing.box.centre().x) <= std::max(thing.box.size().x / 2, quarter_cell));
    };
  }
  return goal;
}

ThingId next_switch(const Level& level, const SearchState& from, const std::set<ThingId>& tried) {
  // Levers come first, since they stay on.
  std::tuple<bool, Fixed, ThingId> best{true, limits::max_coordinate, no_thing};
  for (const Circuit& circuit : level.circuits) {
    for (const ThingId id : circuit.switches) {
      if (circuit.doors.empty() || tried.contains(id) || from.level_state.is_gone(id, from.tick)) continue;
      const Thing& thing = level.things[id];
      best = std::min(
          best, {thing.kind == ThingKind::plate, length(thing.box.centre() - from.player.body.position), id});
    }
  }
  return std::get<ThingId>(best);
}

BotGoal race_goal(const Level& level, bool tries_hard) {
  BotGoal goal{.wants = [&level](ThingId id) { return level.things[id].kind == ThingKind::goal; },
               .ends_round = true,
               .tries_hard = tries_hard};
  if (!level.goals.empty()) goal.towards = meeting_place(level, level.goals.front());
  return goal;
}

}  // namespace sidelong::search
