#include "shared/sim/touches.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "shared/sim/things.hpp"

namespace sidelong {
namespace {

struct Touch {
  std::size_t point = 0;  // the first point of the path that touches
  Fixed gap;              // the gap before that sub-step, which orders the touches within it
  ThingId thing = 0;
};

// Returns the gap on each axis, which is negative where the boxes overlap.
FixedVec gap_between(const Box& a, const Box& b) {
  return {std::max(a.low.x - b.high.x, b.low.x - a.high.x), std::max(a.low.y - b.high.y, b.low.y - a.high.y)};
}

void find_touches(const Path& path, const Layer& layer, const Player& player, const StepContext& context,
                  std::vector<Touch>& found) {
  const std::span<const FixedVec> points = path.points();
  Box swept = box_in(layer, player.body);
  for (const FixedVec point : points) swept = swept.joined(box_in(layer, placed_at(player.body, point)));
  swept.low.y -= quarter_cell;  // to reach the bridge underfoot

  layer.index.for_each_near(context.level.things, swept, context.tick, [&](ThingId id) {
    const Thing& thing = context.level.things[id];
    if (thing.kind == ThingKind::bridge) return step_on_bridge(id, layer, player, context);
    if (thing.kind == ThingKind::spawn || context.level_state.is_gone(id, context.tick)) return;
    // The path's first point was tested in the last tick, so it is skipped unless the body has not moved.
    for (std::size_t i = std::min<std::size_t>(1, points.size() - 1); i < points.size(); ++i) {
      if (!touches(placed_at(player.body, points[i]), layer, thing, context.tick)) continue;
      const Body before = placed_at(player.body, points[i > 0 ? i - 1 : 0]);
      const FixedVec gap = gap_between(box_in(layer, before), thing.box_at(context.tick));
      found.push_back({i, std::max(gap.x, gap.y), id});
      return;
    }
  });
}

void meet(const Contact& contact, Player& player, const StepContext& context) {
  switch (context.level.things[contact.thing].kind) {
    case ThingKind::coin:
      return touch_coin(contact, player, context);
    case ThingKind::enemy:
      return touch_enemy(contact, player, context);
    case ThingKind::hazard:
    case ThingKind::saw:
      return touch_hazard(contact, player, context);
    case ThingKind::spring:
      return touch_spring(contact, player, context);
    case ThingKind::checkpoint:
      return touch_checkpoint(contact, player, context);
    case ThingKind::goal:
      return touch_goal(contact, player, context);
    case ThingKind::spawn:
    case ThingKind::bridge:
      return;
  }
}

}  // namespace

bool touches(const Body& body, const Layer& layer, const Thing& thing, Tick tick) {
  const Box own = box_in(layer, body);
  const Box box = thing.box_at(tick);
  if (!own.overlaps(box)) return false;
  if (!thing.traits().is_round) return true;
  const FixedVec gap = gap_between(own, {box.centre(), box.centre()});
  return length(FixedVec{std::max(gap.x, Fixed{}), std::max(gap.y, Fixed{})}) < box.size().x / 2;
}

void touch_along(const Path& path, Player& player, const StepContext& context) {
  std::vector<Touch> found;
  for (const Layer& layer : context.level.layers) {
    if (!layer.index.empty()) find_touches(path, layer, player, context, found);
  }
  std::ranges::sort(found, {},
                    [](const Touch& touch) { return std::tuple(touch.point, touch.gap, touch.thing); });
  for (const Touch& touch : found) {
    if (player.status == Status::alive)
      meet({touch.thing, path.points()[touch.point], path}, player, context);
  }
}

}  // namespace sidelong
