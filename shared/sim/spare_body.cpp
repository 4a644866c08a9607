#include "shared/sim/spare_body.hpp"

#include <algorithm>
#include <utility>

#include "shared/sim/life.hpp"

namespace sidelong {
namespace {

// Exchanges two players' bodies, with all that the world knows of each body. Scores stay with the players.
void exchange_bodies(World& world, PlayerSlot& a, PlayerSlot& b) {
  std::swap(a.player, b.player);
  std::swap(a.player.score, b.player.score);
  std::swap(a.player.score.checkpoint, b.player.score.checkpoint);
  std::swap(a.player.held, b.player.held);
  std::swap(a.lanterns, b.lanterns);
  const auto exchange = [&](PlayerId& id) {
    if (id == a.id || id == b.id) id = id == a.id ? b.id : a.id;
  };
  for (Lantern& lantern : world.lanterns) exchange(lantern.bearer);
  std::ranges::for_each(world.save.bearers, exchange);
  for (JourneySave::Flag& flag : world.save.flags) {
    std::ranges::for_each(flag.touched_by, exchange);
    std::ranges::sort(flag.touched_by);
  }
}

}  // namespace

bool can_swap(const World& world, const PlayerSlot& slot) {
  return mode_of(world.mode).keeps_together && world.outcome == Outcome::open && slot.id != spare_id &&
         world.slots.size() == (world.has_spare ? 2 : 1);
}

void swap_bodies(World& world, const Level& level, Events& events) {
  if (!world.has_spare) {
    add_player(world, level, spare_id, static_cast<PartyId>(~world.slots.front().party));
    --world.spawn_count;  // the team is still of one
    world.has_spare = true;
  }
  PlayerSlot& own = world.slots.front();
  PlayerSlot& spare = world.slots.back();
  own.player.keeps_pin = own.player.body.pinned;
  exchange_bodies(world, own, spare);
  events.push_back({EventKind::swap, own.id, world.tick, own.player.body.position});
}

void take_over_spare(World& world, PlayerSlot& joiner) {
  joiner.player.grip = {};
  exchange_bodies(world, joiner, world.slots.back());
  world.slots.pop_back();
  world.has_spare = false;
}

}  // namespace sidelong
