#include "shared/sim/touches.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "shared/sim/movers.hpp"
#include "shared/sim/things.hpp"

namespace sidelong {
namespace {

struct Touch {
  std::size_t point = 0;  // the first point of the path that touches; 0 if a mover brought the two together
  Fixed gap;              // the gap before that sub-step, which orders the touches within it
  ThingId thing = 0;
  FixedVec offset;  // of the thing's layer
};

// A body's way through one tick as one layer sees it: the drift that movers caused, then its own path.
class RelativePath {
 public:
  RelativePath(FixedVec start, const Path& path, const Mover& layer)
      : own_(path.points()),
        offset_(layer.to),
        start_(start - layer.from),
        drift_(own_.front() - offset_ - start_),
        drift_steps_(drift_ == FixedVec{}
                         ? 0
                         : sub_steps_for(multiply(longer_axis(drift_), longer_axis(layer.layer->scale)))) {}

  std::size_t size() const { return drift_steps_ + own_.size(); }
  FixedVec operator[](std::size_t i) const {
    if (i >= drift_steps_) return own_[i - drift_steps_] - offset_;
    return start_ + fraction_of(drift_, static_cast<int>(i), static_cast<int>(drift_steps_));
  }
  // Returns the point of the body's own path that is nearest in time.
  std::size_t own_point(std::size_t i) const { return std::max(i, drift_steps_) - drift_steps_; }

 private:
  std::span<const FixedVec> own_;
  FixedVec offset_;
  FixedVec start_;
  FixedVec drift_;
  std::size_t drift_steps_;
};

// Returns the gap on each axis, which is negative where the boxes overlap.
FixedVec gap_between(const Box& a, const Box& b) {
  return {std::max(a.low.x - b.high.x, b.low.x - a.high.x), std::max(a.low.y - b.high.y, b.low.y - a.high.y)};
}

void find_touches(const RelativePath& points, const Mover& place, const Player& player,
                  const StepContext& context, std::vector<Touch>& found) {
  const Layer& layer = *place.layer;
  const auto box_at = [&](std::size_t i) { return box_in(layer, placed_at(player.body, points[i])); };
  const Box last = box_at(points.size() - 1);
  Box swept = last;
  for (std::size_t i = 0; i + 1 < points.size(); ++i) swept = swept.joined(box_at(i));
  swept.low.y -= quarter_cell;  // to reach the bridge underfoot
  layer.index.for_each_near(context.level.things, swept, context.tick, [&](ThingId id) {
    const Thing& thing = context.level.things[id];
    if (thing.kind == ThingKind::bridge) return step_on_bridge(id, last, player, context);
    if (thing.kind == ThingKind::plate) return step_on_plate(id, box_at(0), last, player, context);
    if (thing.kind == ThingKind::spawn || context.level_state.is_gone(id, context.tick)) return;
    // The path's first point was tested in the last tick, so it is skipped unless the body has not moved.
    for (std::size_t i = std::min<std::size_t>(1, points.size() - 1); i < points.size(); ++i) {
      if (!touches(placed_at(player.body, points[i]), layer, thing, context.tick)) continue;
      const std::size_t point = points.own_point(i);
      // Touches during the drift are ordered by the gap at its start.
      const FixedVec gap = gap_between(box_at(point > 0 ? i - 1 : 0), thing.box_at(context.tick));
      found.push_back({point, std::max(gap.x, gap.y), id, place.to});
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
    case ThingKind::lever:
      return touch_lever(contact, player, context);
    case ThingKind::spawn:
    case ThingKind::bridge:
    case ThingKind::moving_solid:
    case ThingKind::moving_platform:
    case ThingKind::door:
    case ThingKind::plate:
    case ThingKind::lantern:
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

void touch_along(FixedVec start, const Path& path, Player& player, const StepContext& context) {
  std::vector<Touch> found;
  for (std::size_t i = 0; i < context.level.layers.size(); ++i) {
    const Layer& layer = context.level.layers[i];
    if (layer.index.empty() || (layer.link && (player.grip.ghosts & bit_of(layer.link->lantern)))) continue;
    const Mover place = layer.link ? lantern_mover(context, i) : Mover{{&layer}};
    find_touches({start, path, place}, place, player, context, found);
  }
  std::ranges::sort(found, {},
                    [](const Touch& touch) { return std::tuple(touch.point, touch.gap, touch.thing); });
  for (const Touch& touch : found) {
    if (player.status == Status::alive)
      meet({touch.thing, path.points()[touch.point], path, touch.offset}, player, context);
  }
}

}  // namespace sidelong
