#include "shared/sim/touches.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "shared/sim/life.hpp"
#include "shared/sim/movement.hpp"

namespace sidelong {
namespace {

struct Touch {
  std::size_t point = 0;  // of the path: the first that touches
  Fixed gap;              // before that sub-step, which orders the touches within it
  ThingId thing = 0;
};

Body placed_at(Body body, FixedVec position) {
  body.position = position;
  return body;
}

// Per axis; negative where they overlap.
FixedVec gap_between(const Box& a, const Box& b) {
  return {std::max(a.low.x - b.high.x, b.low.x - a.high.x), std::max(a.low.y - b.high.y, b.low.y - a.high.y)};
}

// The + edges fall short as the hot spots do, so a body snapped into a gap touches neither side of it.
Box box_in(const Layer& layer, const Body& body) {
  Box box = Box::around(body.centre_in(layer), body_size);
  box.high -= slack_of(layer.scale) - ground_slack;
  return box;
}

void tread_on_bridge(ThingId id, const Layer& layer, const Player& player, const StepContext& context) {
  const Box body = box_in(layer, player.body);
  const Box feet{body.low - FixedVec{{}, slack_of(layer.scale).y}, {body.high.x, body.low.y}};
  const Mark* mark = context.level_state.find(id);
  if (player.body.velocity.y > Fixed{} || !feet.overlaps(context.level.things[id].box)) return;
  if (mark && context.tick < mark->gone_until) return;
  const Tick falls = context.tick + tuning::bridge_shake_ticks;
  context.level_state.set({id, context.id, context.tick, falls, falls + tuning::bridge_gone_ticks});
  context.raise(EventKind::crumble, player, id);
}

void find_touches(const Path& path, const Layer& layer, const Player& player, const StepContext& context,
                  std::vector<Touch>& found) {
  const std::span<const FixedVec> points = path.points();
  Box swept = box_in(layer, player.body);
  for (const FixedVec point : points) swept = swept.joined(box_in(layer, placed_at(player.body, point)));
  swept.low.y -= quarter_cell;  // to reach the bridge underfoot

  layer.index.for_each_near(swept, [&](ThingId id) {
    const Thing& thing = context.level.things[id];
    if (thing.kind == ThingKind::bridge) return tread_on_bridge(id, layer, player, context);
    if (thing.kind == ThingKind::spawn || context.level_state.is_gone(id, context.tick)) return;
    // The path's first point was the last tick's to judge, unless the body has not moved.
    for (std::size_t i = std::min<std::size_t>(1, points.size() - 1); i < points.size(); ++i) {
      if (!touches(placed_at(player.body, points[i]), layer, thing, context.tick)) continue;
      const Body before = placed_at(player.body, points[i > 0 ? i - 1 : 0]);
      const FixedVec gap = gap_between(box_in(layer, before), thing.box_at(context.tick));
      found.push_back({i, std::max(gap.x, gap.y), id});
      return;
    }
  });
}

void take_coin(ThingId id, Player& player, const StepContext& context) {
  const Tick away = context.mode.coin_return_ticks;
  context.level_state.set(
      {id, context.id, context.tick, context.tick, away == never ? never : context.tick + away});
  ++player.score.coins;
  context.raise(EventKind::coin, player, id);
}

// Falling on an enemy's upper half squashes it. Returns whether the touch hurts.
bool meet_enemy(ThingId id, const Path& path, Player& player, const StepContext& context) {
  const Thing& enemy = context.level.things[id];
  const FixedVec from = path.points().front();
  const Fixed feet = box_in(context.level.layers[enemy.layer], placed_at(player.body, from)).low.y;
  if (path.points().back().y >= from.y || feet < enemy.box_at(context.tick).centre().y) {
    return player.timers.protection == 0;
  }
  context.level_state.set({id, context.id, context.tick, context.tick, never});
  bounce(player);
  context.raise(EventKind::stomp, player, id);
  return false;
}

void meet(const Touch& touch, const Path& path, Player& player, const StepContext& context) {
  const ThingId id = touch.thing;
  switch (context.level.things[id].kind) {
    case ThingKind::coin:
      return take_coin(id, player, context);
    case ThingKind::enemy:
      if (!meet_enemy(id, path, player, context)) return;
      [[fallthrough]];
    case ThingKind::hazard:
    case ThingKind::saw:
      player.body.position = path.points()[touch.point];
      return die(player, context);
    case ThingKind::spring:
      if (player.body.velocity.y == tuning::spring_speed) return;  // still on its way out
      launch_from_spring(player);
      return context.raise(EventKind::spring, player, id);
    case ThingKind::checkpoint:
      if (std::exchange(player.score.checkpoint, id) != id) context.raise(EventKind::checkpoint, player, id);
      return;
    case ThingKind::goal:
      if (!context.mode.finishes_at_goal) return;
      player.body.position = path.points()[touch.point];
      player.body.velocity = {};
      player.status = Status::finished;
      player.score.finish_tick = context.tick;
      return context.raise(EventKind::finish, player, id);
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
  if (thing.kind != ThingKind::saw) return true;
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
    if (player.status == Status::alive) meet(touch, path, player, context);
  }
}

}  // namespace sidelong
