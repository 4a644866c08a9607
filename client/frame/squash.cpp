#include "client/frame/squash.hpp"

#include "client/frame/riders.hpp"
#include "shared/sim/movers.hpp"

namespace sidelong {
namespace {

bool is_in_a_mover(const Frame& frame, const FramePlayer& player, Tick tick, FixedVec point) {
  const Level& level = *frame.level;
  const Box spot = Box::around(point, {quarter_cell, quarter_cell});
  bool found = false;
  level.mover_index.for_each_near(spot, [&](ThingId id) {
    const Thing& thing = level.things[id];
    found = found || (thing.kind != ThingKind::moving_platform &&
                      thing.box.moved(mover_offset(level, *player.level_state, id, tick)).overlaps(spot));
  });
  for (const Layer& layer : level.layers) {
    if (!layer.link || layer.link->lantern >= frame.lanterns.size() ||
        (player.ghosts & bit_of(layer.link->lantern)))
      continue;
    const Vec2 shift =
        smooth_lantern_offset(level, *layer.link, frame.lanterns[layer.link->lantern].position);
    found = found || layer.map.at(cell_of(point - to_fixed_vec(shift) - layer.origin)) == Tile::solid;
  }
  return found;
}

}  // namespace

std::optional<Axis> squash_axis(const Frame& frame, const Event& event) {
  const FramePlayer* player = frame.find(event.player);
  if (event.kind != EventKind::death || !player || !frame.level->has_movers()) return std::nullopt;
  for (const Axis axis : {Axis::y, Axis::x}) {
    FixedVec reach;
    reach[axis] = 0.625_cells;
    int movers = 0;
    int solids = 0;
    for (const FixedVec point : {event.position - reach, event.position + reach}) {
      const bool is_mover = is_in_a_mover(frame, *player, event.tick, point);
      movers += is_mover ? 1 : 0;
      solids += is_mover || frame.level->ground().map.at(cell_of(point)) == Tile::solid ? 1 : 0;
    }
    if (movers > 0 && solids == 2) return axis;
  }
  return std::nullopt;
}

}  // namespace sidelong
