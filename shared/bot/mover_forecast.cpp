#include "shared/bot/mover_forecast.hpp"

#include <algorithm>

#include "shared/bot/sparse_grid.hpp"
#include "shared/sim/movers.hpp"

namespace sidelong::search {
namespace {

constexpr Tick longest_door_move = 20 * ticks_per_second;
constexpr Tick ticks_to_land = 8;
// A player can land on what is this far to the side, below and above.
constexpr FixedVec landing_reach_below{7_cells, 6_cells};
constexpr FixedVec landing_reach_above{7_cells, 1_cells};

bool is_ghost(const Layer& layer, const Grip& grip) {
  return (grip.bears & bit_of(layer.link->lantern)) && !grip.pinned_standing;
}

bool is_still(const Level& level, const SearchState& state) {
  const auto is_door_still = [&](const DoorChange& change) {
    return change.at <= state.tick &&
           door_progress(level, state.level_state, change.door, state.tick) ==
               door_progress(level, state.level_state, change.door, state.tick + 1);
  };
  const World& world = *state.world;
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    const LanternCopy& copy = world.find(state.id)->lanterns[i];
    // The player's own lantern never stops while they ride a platform.
    if (state.player.grip.bears == bit_of(i) && state.player.ride.mover != 0) continue;
    if (copy.position != copy.previous || copy.position != world.lanterns[i].target) return false;
  }
  return std::ranges::all_of(state.level_state.doors, is_door_still);
}

}  // namespace

std::span<const FixedVec> MoverForecast::track_of(MoverId mover) const {
  static constexpr FixedVec where_drawn;
  const auto found = tracks.find(mover);
  return found == tracks.end() ? std::span(&where_drawn, 1) : found->second;
}

bool MoverForecast::is_still() const {
  return std::ranges::all_of(tracks, [](const auto& track) { return track.second.size() <= 1; });
}

MoverId mover_id_of(const Level& level, ThingId thing) {
  const auto shape = std::ranges::lower_bound(level.movers, thing, {}, &MoverShape::thing);
  return static_cast<MoverId>(std::ssize(level.layers) + (shape - level.movers.begin()));
}

Surface surface_of(const Level& level, const SearchState& state, MoverId mover) {
  if (mover >= level.layers.size()) {
    const MoverShape& shape = level.movers[mover - level.layers.size()];
    return {&shape.layer, mover_offset(level, state.level_state, shape.thing, state.tick)};
  }
  const Layer& layer = level.layers[mover];
  if (!layer.link) return {&layer};
  const LanternCopy& copy = state.world->find(state.id)->lanterns[layer.link->lantern];
  return {&layer, lantern_offset(level, *layer.link, copy.position)};
}

void wait_until_still(Simulator& simulator, SearchState& state,
                      const std::function<void(const SearchState&)>& watch) {
  if (!state.world) return;
  const Tick latest = std::max(state.tick, simulator.friends_end()) + longest_door_move;
  while (state.tick < latest &&
         (state.tick < simulator.friends_end() || !is_still(simulator.level(), state))) {
    simulator.step(state, state.player.held & key::pin);
    if (watch) watch(state);
  }
}

MoverForecast forecast_movers(Simulator& simulator, const SearchState& from) {
  MoverForecast forecast;
  if (!from.world) return forecast;
  const Level& level = simulator.level();
  const auto note = [&](const SearchState& state, MoverId mover) {
    const FixedVec offset = surface_of(level, state, mover).offset;
    std::vector<FixedVec>& track = forecast.tracks[mover];
    if (!track.empty() && track.back() == offset) return;
    // The last entry is always the latest, and is kept once it is far enough from the one before.
    if (track.size() > 1 && longer_axis(track.back() - track[track.size() - 2]) < half_cell) track.pop_back();
    track.push_back(offset);
  };
  const auto note_all = [&](const SearchState& state) {
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
      if (level.layers[i].link) note(state, i);
    }
    for (const DoorChange& change : state.level_state.doors) note(state, mover_id_of(level, change.door));
    simulator.budget().spend_cells(std::ssize(state.level_state.doors));
  };
  SearchState state = simulator.without_coins(from);
  note_all(state);
  wait_until_still(simulator, state, note_all);
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    if (level.layers[i].link && is_ghost(level.layers[i], from.player.grip)) forecast.tracks[i].clear();
  }
  return forecast;
}

std::optional<Fixed> gap_to_mover(const Level& level, const SearchState& state) {
  const FixedVec position = state.player.body.position;
  const Box reach{position - landing_reach_below, position + landing_reach_above};
  std::optional<Fixed> nearest;
  const auto consider = [&](const Box& box) {
    if (!box.overlaps(reach)) return;
    const Fixed gap = std::max({box.low.x - position.x, position.x - box.high.x, Fixed{}});
    nearest = std::min(gap, nearest.value_or(gap));
  };
  const Tick soon = std::max(state.tick + ticks_to_land, 0);
  level.mover_index.for_each_near(level.things, reach, soon, [&](ThingId id) {
    Box top = level.things[id].box.moved(mover_offset(level, state.level_state, id, soon));
    top.low.y = top.high.y - one_unit;
    consider(top);
  });
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    const Layer& layer = level.layers[i];
    if (!layer.link || is_ghost(layer, state.player.grip)) continue;
    const FixedVec corner = layer.origin + surface_of(level, state, i).offset;
    Area{cell_of(reach.low - corner), cell_of(reach.high - corner)}.for_each([&](Cell cell) {
      if (layer.map.at(cell) != Tile::empty) consider(Box::around(corner + centre_of(cell), body_size));
    });
  }
  return nearest;
}

}  // namespace sidelong::search
