#include "shared/bot/destination.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/bot/flight.hpp"

namespace sidelong::search {
namespace {

constexpr Fixed x_tolerance = 0.125_cells;
constexpr Fixed y_tolerance = 0.75_cells;  // so that y may be a floor's top, or the centre of a body on it

std::string name_in(std::vector<std::string> words) {
  for (std::string& word : words) std::erase(word, '"');
  return fmt::format("{}", fmt::join(words, " "));
}

bool is_at_place(const Waypoint& waypoint, FixedVec position, Fixed tolerance) {
  return (!waypoint.x || magnitude(position.x - *waypoint.x) <= tolerance) &&
         (!waypoint.y || magnitude(position.y - *waypoint.y) <= y_tolerance);
}

FixedVec place_or(const Waypoint& waypoint, FixedVec position) {
  return {waypoint.x.value_or(position.x), waypoint.y.value_or(position.y)};
}

bool is_over(const Surface& surface, FixedVec position) {
  const FixedVec below = surface.centre_of({.position = position}) - FixedVec{{}, 0.75_cells};
  return surface.layer->map.at(cell_of(below)) != Tile::empty;
}

BotGoal place_goal(const Waypoint& waypoint, const SearchState& from) {
  return {.towards = place_or(waypoint, from.player.body.position),
          .is_reached =
              [waypoint](const SearchState& state) {
                return is_standing(state.player) &&
                       is_at_place(waypoint, stopping_place(state.player), x_tolerance);
              },
          .is_target =
              [waypoint](NavGrid& nav_grid, Cell cell) {
                return is_at_place(waypoint, centre_of(cell), half_cell) && nav_grid.has_floor(cell);
              },
          .stays = true};
}

}  // namespace

bool Destinations::has_name(ThingId id, const std::string& name) const {
  const Level& level = simulator_.level();
  const auto lantern = std::ranges::find(level.lanterns, id);
  if (lantern != level.lanterns.end())
    return folded(level.lantern_names[lantern - level.lanterns.begin()]) == name;
  return id < names_.size() && !names_[id].empty() && folded(names_[id]) == name;
}

// The words are a name, a class, a class and a name in either order, or a class and a number.
std::vector<ThingId> Destinations::things_called(const std::vector<std::string>& words) const {
  const Level& level = simulator_.level();
  std::vector<ThingId> all(level.things.size());
  std::iota(all.begin(), all.end(), 0);
  const auto with_name = [&](std::vector<ThingId> things, const std::string& name) {
    std::erase_if(things, [&](ThingId id) { return !has_name(id, name); });
    return things;
  };
  for (const auto class_word : {words.begin(), words.end() - 1}) {
    std::vector<ThingId> of_class = all;
    std::erase_if(of_class, [&](ThingId id) { return level.things[id].traits().name != *class_word; });
    if (of_class.empty()) continue;
    std::vector<std::string> others = words;
    others.erase(others.begin() + (class_word - words.begin()));
    if (others.empty()) return of_class;
    const std::string name = name_in(others);
    if (std::vector<ThingId> named = with_name(of_class, name); !named.empty()) return named;
    std::ranges::sort(of_class, {}, [&](ThingId id) { return std::pair(meeting_place(level, id).x, id); });
    for (std::size_t i = 0; i < of_class.size(); ++i) {
      if (name == std::to_string(i + 1)) return {of_class[i]};
    }
  }
  return with_name(all, name_in(words));
}

BotGoal Destinations::go_to_thing(const Waypoint& waypoint, const SearchState& from) {
  const Level& level = simulator_.level();
  std::vector<ThingId> things = things_called(waypoint.object);
  // A door has its switches' name, but it is a switch that a player goes to.
  std::erase_if(things, [&](ThingId id) { return level.things[id].traits().is_mover; });
  if (things.empty()) return board(waypoint, from);
  const FixedVec near = place_or(waypoint, from.player.body.position);
  const auto is_used = [&](ThingId id) {
    if (waypoint.x || waypoint.y) return false;
    const auto lantern = std::ranges::find(level.lanterns, id);
    if (lantern != level.lanterns.end())
      return from.world->lanterns[lantern - level.lanterns.begin()].bearer != no_player;
    return from.level_state.is_gone(id, from.tick) || checkpoints_visited_.contains({waypoint.player, id});
  };
  const ThingId nearest = std::ranges::min(things, {}, [&](ThingId id) {
    return std::pair(is_used(id), length(place_of(level, from, id) - near));
  });
  if (level.things[nearest].kind == ThingKind::checkpoint)
    checkpoints_visited_.emplace(waypoint.player, nearest);
  return thing_goal(level, from, nearest);
}

BotGoal Destinations::board(const Waypoint& waypoint, const SearchState& from) const {
  const Level& level = simulator_.level();
  const std::string name = name_in(waypoint.object);
  std::set<MoverId> movers;
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    if (level.layers[i].link && (name == "ledge" || name == folded(level.layers[i].name))) movers.insert(i);
  }
  for (const MoverShape& shape : level.movers) {
    if (name == "platform" && level.things[shape.thing].kind != ThingKind::door)
      movers.insert(mover_id_of(level, shape.thing));
  }
  for (const ThingId id : things_called(waypoint.object)) {
    if (level.things[id].traits().is_mover) movers.insert(mover_id_of(level, id));
  }
  if (movers.empty())
    throw Error("the level has no object, class or lantern layer called {}", in_quotes(name));

  BotGoal goal = place_goal(waypoint, from);
  goal.is_reached = [&level, movers, is_there = goal.is_reached](const SearchState& state) {
    const MoverId mover = state.player.ride.mover;
    return movers.contains(mover) && is_there(state) &&
           is_over(surface_of(level, state, mover), stopping_place(state.player));
  };
  goal.is_target = [movers, is_there = goal.is_target](NavGrid& nav_grid, Cell cell) {
    return is_there(nav_grid, cell) && std::ranges::any_of(movers, [&](MoverId mover) {
             return nav_grid.is_floor_of(mover, cell - Cell{0, 1});
           });
  };
  if (!waypoint.x && !waypoint.y) goal.towards.reset();
  return goal;
}

BotGoal Destinations::ride(const SearchState& from) const {
  const Level& level = simulator_.level();
  const MoverId mover = from.player.ride.mover;
  if (mover == 0) throw Error("the player is not on a ledge or a moving platform");
  SearchState later = from;
  wait_until_still(simulator_, later);
  const FixedVec end = from.player.body.position + surface_of(level, later, mover).offset -
                       surface_of(level, from, mover).offset;
  return {.towards = end,
          .is_reached =
              [mover, until = later.tick](const SearchState& state) {
                return state.tick >= until && is_standing(state.player) && state.player.ride.mover == mover;
              },
          .is_target = [end](NavGrid&, Cell cell) { return cell == cell_of(end); },
          .stays = true};
}

BotGoal Destinations::goal_of(const Waypoint& waypoint, const SearchState& from) {
  if (waypoint.verb == Waypoint::Verb::ride) return ride(from);
  if (waypoint.object.empty()) return place_goal(waypoint, from);
  const auto is_mover = [&](ThingId id) { return simulator_.level().things[id].traits().is_mover; };
  const std::vector<ThingId> things = things_called(waypoint.object);
  const bool boards = waypoint.verb == Waypoint::Verb::board &&
                      (waypoint.object.front() == "ledge" || std::ranges::any_of(things, is_mover));
  return boards ? board(waypoint, from) : go_to_thing(waypoint, from);
}

}  // namespace sidelong::search
