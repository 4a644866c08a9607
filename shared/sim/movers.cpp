#include "shared/sim/movers.hpp"

#include <algorithm>

#include "shared/sim/switches.hpp"

namespace sidelong {
namespace {

// Covers the body itself, and what its keys can add to its speed in one tick.
constexpr Fixed body_reach = 1.5_cells;

bool has_terrain_near(const Mover& mover, const Body& body, Fixed reach) {
  const auto chunk_at = [](FixedVec point) {
    return Cell{point.x.floor(), point.y.floor()} / Layer::chunk_side;
  };
  const FixedVec centre = mover.centre_of(body);
  const Cell low = chunk_at(centre - FixedVec{reach, reach});
  const Cell high = chunk_at(centre + FixedVec{reach, reach});
  const Grid<bool>& chunks = mover.layer->chunks;
  if (high.x < 0 || high.y < 0 || low.x >= chunks.width || low.y >= chunks.height) return false;
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      if (chunks.at({x, y})) return true;
    }
  }
  return false;
}

bool is_moving(const Mover& mover) { return mover.from != mover.to; }

void note_carry(Ride& ride, FixedVec carry) {
  std::shift_right(ride.carries.begin(), ride.carries.end(), 1);
  ride.carries.front() = {static_cast<std::int16_t>(carry.x.units / speed_grain),
                          static_cast<std::int16_t>(carry.y.units / speed_grain)};
}

}  // namespace

FixedVec mover_offset(const Level& level, const LevelState& level_state, ThingId id, Tick tick) {
  const Thing& thing = level.things[id];
  // A platform waits through the countdown.
  return offset_at(thing.motion, thing.kind == ThingKind::door ? door_progress(level, level_state, id, tick)
                                                               : std::max(tick, 0));
}

Mover lantern_mover(const StepContext& context, std::size_t layer) {
  const Level& level = context.level;
  const LanternLink& link = *level.layers[layer].link;
  const LanternCopy& copy = context.lanterns[link.lantern];
  const FixedVec from = lantern_offset(level, link, copy.previous);
  return {{&level.layers[layer], from},
          static_cast<MoverId>(layer),
          from,
          copy.position == copy.previous ? from : lantern_offset(level, link, copy.position)};
}

FixedVec NearbyMovers::offset_now(const Mover& mover) const {
  if (placed_ == Placed::after_tick) return mover.to;
  const FixedVec step = mover.to - mover.from;
  return mover.from +
         FixedVec{fraction_of(step.x, steps_done_.x, steps_), fraction_of(step.y, steps_done_.y, steps_)};
}

void NearbyMovers::add(Mover mover) {
  const Level& level = context_.level;
  const auto place_in_file = [&](const Mover& one) {
    if (one.layer->link) return 2 * one.layer->link->things_before;
    return 2 * level.movers[one.id - level.layers.size()].thing + 1;
  };
  mover.offset = offset_now(mover);
  movers_.insert(std::ranges::upper_bound(movers_, place_in_file(mover), {}, place_in_file), mover);
}

void NearbyMovers::gather(const Player& player, Fixed extra_reach) {
  const Level& level = context_.level;
  const Body& body = player.body;
  Fixed max_step = level.max_mover_step;
  for (const LanternCopy& copy : context_.lanterns) {
    max_step = std::max(max_step,
                        multiply(longer_axis(copy.position - copy.previous), magnitude(limits::min_follow)));
  }
  // One mover can carry the body towards another that comes the other way.
  const Fixed reach = body_reach + longer_axis(body.velocity) + max_step * 2 + extra_reach;
  movers_.clear();
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    const std::optional<LanternLink>& link = level.layers[i].link;
    if (!link || (player.grip.ghosts & bit_of(link->lantern))) continue;
    const Mover mover = lantern_mover(context_, i);
    // A far layer counts too: nearness goes by chunks, which a mirrored level would not share.
    steps_ = std::max(steps_, sub_steps_for(longer_axis(mover.to - mover.from)));
    if (has_terrain_near(mover, body, reach)) add(mover);
  }
  if (level.movers.empty()) return;
  const Box area = Box::around(body.position, FixedVec{reach, reach} * 2);
  level.mover_index.for_each_near(level.things, area, std::max(context_.tick, 0), [&](ThingId id) {
    const FixedVec to = mover_offset(level, context_.level_state, id, context_.tick);
    if (!level.things[id].box.moved(to).overlaps(area)) return;
    const auto shape = std::ranges::lower_bound(level.movers, id, {}, &MoverShape::thing);
    add({{&shape->layer},
         static_cast<MoverId>(std::ssize(level.layers) + (shape - level.movers.begin())),
         mover_offset(level, context_.level_state, id, context_.tick - 1),
         to});
  });
}

bool NearbyMovers::free(Player& player, const std::array<Cell, 4>& ways) {
  if (context_.level.has_movers()) gather(player, max_escape);
  return free_body(player.body, terrain(), ways);
}

// Returns the mover that the player stands on, or null. Still ground comes first, and then a mover at rest.
const Mover* NearbyMovers::find_floor(const Player& player, Platforms platforms) const {
  if (player.body.velocity.y > Fixed{}) return nullptr;
  Terrain still = terrain();
  still.movers = {};
  const auto holds = [&](const Contacts& contacts) {
    return (contacts.solid & side::bottom) || (contacts.on_platform && platforms == Platforms::hold);
  };
  const Mover* floor = nullptr;
  for (const Mover& mover : movers_) {
    const bool is_better = !floor || (is_moving(*floor) && !is_moving(mover));
    if (is_better && holds(still.contacts(mover, player.body))) floor = &mover;
  }
  return floor && !holds(still.contacts(player.body)) ? floor : nullptr;
}

// Makes one sub-step of all the movers together, so that those which keep their distance never squash.
bool NearbyMovers::move_along(Axis axis, Player& player, MoverId carrier, Platforms platforms,
                              Fixed& carried) {
  const auto step_of = [&](const Mover& mover) {
    const Fixed whole = mover.to[axis] - mover.from[axis];
    return fraction_of(whole, steps_done_[axis], steps_) - fraction_of(whole, steps_done_[axis] - 1, steps_);
  };
  ++steps_done_[axis];
  bool has_any_moved = false;
  Fixed carry;
  for (Mover& mover : movers_) {
    const Fixed step = step_of(mover);
    mover.offset[axis] += step;
    has_any_moved = has_any_moved || step != Fixed{};
    if (mover.id == carrier) carry = step;
  }
  if (!has_any_moved) return true;

  Body& body = player.body;
  const Body before = body;
  const Terrain now = terrain();
  if (carry != Fixed{}) sub_step(body, now, platforms, axis, carry);
  carried += body.position[axis] - before.position[axis];
  bool is_clear = true;
  for (const Mover& mover : movers_) {
    const Fixed step = step_of(mover);
    if (step == Fixed{} && body.position == before.position) continue;
    if (const Sides flags = now.flags(mover, body)) {
      if (snap_out(body, now, mover, axis, flags)) continue;
      // Where a snap across the axis is blocked, the mover can still shove the body ahead of it.
      Body shoved = before;
      shoved.position[axis] += step;
      is_clear = now.is_clear(shoved);
      if (is_clear) body = shoved;
    } else if (axis == Axis::y && platforms == Platforms::hold &&
               meets_platform(*mover.layer, mover.centre_of(before) + FixedVec{{}, step},
                              mover.centre_of(body))) {
      snap_out(body, now, mover, axis, side::bottom);
    }
  }
  const int facing = player.facing();
  return is_clear || now.is_clear(body) || free(player, {{{facing, 0}, {-facing, 0}, {0, 1}, {0, -1}}});
}

bool NearbyMovers::advance(Player& player, Platforms platforms, Sides last_hit) {
  if (!context_.level.has_movers()) return true;
  const Mover* floor = find_floor(player, platforms);
  const MoverId carrier = floor ? floor->id : 0;
  if (floor || (last_hit & side::bottom)) {
    player.ride.mover = carrier;
    player.ride.is_lantern = floor && floor->layer->link;
  }
  FixedVec carried;
  if (std::ranges::any_of(movers_, is_moving)) {
    for (const Mover& mover : movers_)
      steps_ = std::max(steps_, sub_steps_for(longer_axis(mover.to - mover.from)));
    while (steps_done_.y < steps_) {
      for (const Axis axis : {Axis::x, Axis::y}) {
        if (!move_along(axis, player, carrier, platforms, carried[axis])) return false;
      }
    }
  }
  placed_ = Placed::after_tick;
  note_carry(player.ride, carried);
  return true;
}

FixedVec lift_boost(const Ride& ride, const Rules& rules) {
  Cell sum;
  for (const auto& [x, y] : ride.carries) sum += {x, y};
  const Cell mean = sum / int{Ride::ticks} * speed_grain;
  const FixedVec cap = rules.max_lift_boost;
  // A sinking floor takes nothing from a jump.
  return {std::clamp(Fixed{mean.x}, -cap.x, cap.x), std::clamp(Fixed{mean.y}, Fixed{}, cap.y)};
}

}  // namespace sidelong
