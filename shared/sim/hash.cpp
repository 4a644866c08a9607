#include "shared/sim/world.hpp"

namespace sidelong {
namespace {

// Hashes values, not bytes, so padding and byte order do not matter.
struct Hasher {
  std::uint64_t hash = 0;

  void add(const auto&... values) { (add_one(values), ...); }

  template <typename T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  void add_one(T value) {
    hash = Random{hash ^ static_cast<std::uint64_t>(value)}.next();
  }

  template <typename T>
  void add_one(const std::vector<T>& values) {
    add(values.size());
    for (const T& value : values) add(value);
  }

  void add_one(FixedVec v) { add(v.x.units, v.y.units); }
  void add_one(const Head& head) { add(head.position, head.player, head.party); }
  void add_one(const Mark& mark) { add(mark.thing, mark.by, mark.made, mark.gone_from, mark.gone_until); }
  void add_one(const DoorChange& change) {
    add(change.door, change.owner, change.at, change.progress, change.opens);
  }
  void add_one(const SpilledCoin& coin) { add(coin.from, coin.to, coin.made); }

  void add_one(const PlayerSlot& slot) {
    const Player& player = slot.player;
    const Score& score = player.score;
    add(slot.id, slot.party, slot.own_level_state.marks);
    add(player.body.position, player.body.velocity, player.body.pinned, player.body.pin);
    add(score.coins, score.deaths, score.lives, score.checkpoint, score.finish_tick);
    add(player.status, player.held, player.hit, player.wall, player.faces_left, player.has_dash);
    for_each_timer([&](std::uint8_t ticks) { add(ticks); }, player.timers);
    // Later state counts only while it is set, which keeps the hashes of rules 1.
    if (player.wall_jump.side) add(player.wall_jump.side, player.wall_jump.position);
    if (player.ride != Ride{}) {
      add(player.ride.mover);
      for (const auto& [x, y] : player.ride.carries) add(x, y);
    }
    const Grip& grip = player.grip;
    if (grip != Grip{}) add(grip.bears, grip.ghosts, grip.just_left, grip.pinned_standing);
    if (player.flag != no_thing || player.keeps_pin) add(player.flag, player.keeps_pin);
    for (const DoorChange& change : slot.own_level_state.doors) add(change);
  }
};

}  // namespace

std::uint64_t hash_of(const World& world) {
  Hasher hasher;
  hasher.add(world.mode, world.tick, world.ends_at, world.outcome, world.random.state, world.spawn_count);
  hasher.add(world.slots, world.shared_level_state.marks, world.spilled);
  for (const std::vector<Head>& heads : world.past_heads) hasher.add(heads);
  for (const DoorChange& change : world.shared_level_state.doors) hasher.add(change);
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    const Lantern& lantern = world.lanterns[i];
    hasher.add(lantern.bearer, lantern.since, lantern.target, lantern.fallback, lantern.at(world.tick),
               world.save.bearers[i]);
    for (const PlayerSlot& slot : world.slots) hasher.add(slot.lanterns[i].position, slot.lanterns[i].seen);
  }
  if (world.save.checkpoint != no_thing) hasher.add(world.save.checkpoint, world.save.levers);
  return hasher.hash;
}

}  // namespace sidelong
