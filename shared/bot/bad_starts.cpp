#include "shared/bot/bad_starts.hpp"

#include <optional>
#include <set>

#include "shared/sim/terrain.hpp"
#include "shared/sim/touches.hpp"

namespace sidelong {
namespace {

constexpr int probes_per_cell = 4;
constexpr int widest_pocket = 24 * probes_per_cell;
constexpr Tick ticks_to_watch_a_saw = 60 * ticks_per_second;

// Returns a solid cell that the body is in. Bridges are left out, since they can be made to crumble.
std::optional<Cell> solid_met(const Layer& layer, const Body& body) {
  std::optional<Cell> met;
  const auto is_solid = [&](Cell cell) {
    if (!met && layer.map.at(cell) == Tile::solid) met = cell;
    return met.has_value();
  };
  test_hot_spots(body.centre_in(layer) - layer.origin, is_solid, slack_of(layer.scale));
  return met;
}

// Whether the body is in the reach of a thing for which `counts` holds.
bool is_in_reach(const Level& level, const Body& body, const auto& counts) {
  bool found = false;
  for (const Layer& layer : level.layers) {
    layer.index.for_each_reach(Box::around(body.centre_in(layer), body_size),
                               [&](ThingId id, const Box&) { found = found || counts(level.things[id]); });
  }
  return found;
}

const Thing* hazard_met(const Level& level, const Body& body) {
  const auto kills = [](const Thing& thing) { return thing.traits().harm == ThingTraits::Harm::always; };
  if (!is_in_reach(level, body, kills)) return nullptr;
  const Thing* met = nullptr;
  for (Tick tick = 0; !met && tick < ticks_to_watch_a_saw; ++tick) {
    for (const Layer& layer : level.layers) {
      if (layer.link) continue;
      layer.index.for_each_near(level.things, Box::around(body.centre_in(layer), body_size), tick,
                                [&](ThingId id) {
                                  const Thing& thing = level.things[id];
                                  if (!met && kills(thing) && touches(body, layer, thing, tick)) met = &thing;
                                });
    }
  }
  return met;
}

// Returns the layers that close a small pocket with no coin or goal around the start, even to a body that
// could fly.
std::vector<std::size_t> walls_around(const Level& level, FixedVec start) {
  const auto is_sought = [](const Thing& thing) { return thing.traits().is_objective; };
  const Cell first = cell_of(start * probes_per_cell + body_size / 2);
  std::vector<Cell> open{first};
  std::set<std::pair<int, int>> seen{{first.x, first.y}};
  std::set<std::size_t> walls;
  while (!open.empty()) {
    const Cell probe = open.back();
    open.pop_back();
    const Body body{.position = {quarter_cell * probe.x, quarter_cell * probe.y}};
    if (body.position.x != within_edges(level, body.position.x) || probe.y < 0) continue;
    const auto wall = std::ranges::find_if(
        level.layers, [&](const Layer& layer) { return !layer.link && solid_met(layer, body).has_value(); });
    if (wall != level.layers.end()) {
      walls.insert(wall - level.layers.begin());
      if (probe != first) continue;
    }
    const bool is_far = std::max(std::abs(probe.x - first.x), std::abs(probe.y - first.y)) > widest_pocket;
    if (is_far || is_in_reach(level, body, is_sought)) return {};
    for (const Cell direction : {Cell{0, -1}, Cell{-1, 0}, Cell{1, 0}, Cell{0, 1}}) {
      if (seen.emplace(probe.x + direction.x, probe.y + direction.y).second)
        open.push_back(probe + direction);
    }
  }
  return {walls.begin(), walls.end()};
}

std::optional<BadStart> examine_start(const Level& level, ThingId id) {
  Body body{.position = start_position(level.things[id])};
  body.position = {within_edges(level, body.position.x),
                   std::clamp(body.position.y, Fixed{}, Fixed::whole(level.height()) + half_cell)};
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    // A start drawn a few pixels into its floor is lifted out in play.
    const Layer& layer = level.layers[i];
    // A lantern has moved its layers by the time that anybody starts at a checkpoint.
    if (layer.link && level.things[id].kind != ThingKind::spawn) continue;
    const std::optional<Cell> cell = solid_met(layer, body);
    if (cell && solid_met(layer, {.position = body.position + FixedVec{{}, half_cell}})) {
      return BadStart{BadStart::Kind::in_solid, id, {i}, layer.origin + centre_of(*cell)};
    }
  }
  if (const Thing* hazard = hazard_met(level, body)) {
    return BadStart{BadStart::Kind::in_hazard, id, {hazard->layer}, hazard->box.centre()};
  }
  std::vector<std::size_t> walls = walls_around(level, body.position);
  if (walls.empty()) return std::nullopt;
  return BadStart{BadStart::Kind::walled_in, id, std::move(walls)};
}

}  // namespace

std::vector<BadStart> find_bad_starts(const Level& level) {
  std::vector<BadStart> found;
  for (ThingId id = 0; id < level.things.size(); ++id) {
    const ThingKind kind = level.things[id].kind;
    if (!traits_of(kind).is_start) continue;
    if (std::optional<BadStart> bad = examine_start(level, id)) found.push_back(std::move(*bad));
  }
  return found;
}

}  // namespace sidelong
