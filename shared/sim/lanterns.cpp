#include "shared/sim/lanterns.hpp"

#include <algorithm>

#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

static_assert(max_lantern_lag_ticks < Lantern::path_ticks);

FixedVec fly(FixedVec from, FixedVec to, Fixed speed) {
  if (longer_axis(to - from) <= speed / 2) return to;  // the usual case, which needs no square root
  const Fixed distance = length(to - from);
  return distance <= speed ? to : from + fraction_of(to - from, speed.units, distance.units);
}

bool overlaps_lantern(const Player& player, FixedVec lantern) {
  return longer_axis(player.body.position - lantern) < one_cell;
}

// A player takes only a lantern that is free and at rest on their own screen, so their client predicts it.
void offer(World& world, const Level& level, std::size_t index, Events& events) {
  const Lantern& lantern = world.lanterns[index];
  for (PlayerSlot& slot : world.slots) {
    Grip& grip = slot.player.grip;
    const LanternCopy& copy = slot.lanterns[index];
    if (!overlaps_lantern(slot.player, copy.position)) {
      if (copy.position == copy.previous) grip.just_left &= ~bit_of(index);
      continue;
    }
    const bool is_free =
        lantern.bearer == no_player && lantern.since <= copy.seen && copy.position == lantern.target;
    if (!is_free || grip.bears || (grip.just_left & bit_of(index)) || slot.player.status != Status::alive ||
        world.tick <= 0)
      continue;
    give_lantern(world, index, slot);
    events.push_back(
        {EventKind::take_lantern, slot.id, world.tick, slot.player.body.position, level.lanterns[index]});
  }
}

}  // namespace

std::vector<Lantern> lanterns_at_home(const Level& level, Tick tick) {
  std::vector<Lantern> lanterns(level.lanterns.size(), {.since = tick - Lantern::path_ticks});
  for (std::size_t i = 0; i < lanterns.size(); ++i) {
    lanterns[i].target = lanterns[i].fallback = level.home_of(i);
    lanterns[i].path.fill(level.home_of(i));
  }
  return lanterns;
}

void copy_lanterns(const World& world, PlayerSlot& slot) {
  const auto neighbour = std::ranges::find(world.slots, slot.party, &PlayerSlot::party);
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    const FixedVec position = world.lanterns[i].at(world.tick);
    slot.lanterns[i] =
        neighbour != world.slots.end() ? neighbour->lanterns[i] : LanternCopy{position, position, world.tick};
    if (world.lanterns[i].bearer != slot.id) slot.player.grip.bears &= ~bit_of(i);
  }
}

void move_copies(const World& world, const Level& level, PlayerSlot& slot) {
  const Tick lag = std::clamp<Tick>(slot.input.lantern_lag_ticks, 1, max_lantern_lag_ticks);
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    LanternCopy& copy = slot.lanterns[i];
    // The copy waits rather than go back along the path, when the lag grows or the lantern leaves this
    // screen.
    copy.seen = std::max(copy.seen, world.tick - lag);
    copy.previous = copy.position;
    copy.position = fly(copy.position, world.lanterns[i].at(copy.seen), rules_of(level).lantern_speed);
  }
}

void move_lanterns(World& world, const Level& level, Events& events) {
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    Lantern& lantern = world.lanterns[i];
    offer(world, level, i, events);
    // A client's world lacks the bearers on other screens.
    if (const PlayerSlot* bearer = world.find(lantern.bearer)) {
      lantern.target = bearer->player.body.rule_camera();
      for (PlayerSlot& slot : world.slots) {
        if (slot.party == bearer->party) slot.lanterns[i].seen = world.tick;
      }
      if (!(bearer->player.grip.bears & bit_of(i))) drop_lantern(world, i, lantern.target);
    }
    lantern.at(world.tick) = fly(lantern.at(world.tick - 1), lantern.target, rules_of(level).lantern_speed);
  }
}

void give_lantern(World& world, std::size_t index, PlayerSlot& taker) {
  drop_lantern(world, index, taker.player.body.rule_camera());
  world.lanterns[index].bearer = taker.id;
  taker.player.grip.bears = bit_of(index);
}

void drop_lantern(World& world, std::size_t index, FixedVec target) {
  Lantern& lantern = world.lanterns[index];
  if (PlayerSlot* bearer = world.find(lantern.bearer)) {
    bearer->player.grip.bears = 0;
    bearer->player.grip.pinned_standing = false;
  }
  lantern.bearer = no_player;
  lantern.since = world.tick;
  lantern.target = target;
}

}  // namespace sidelong
