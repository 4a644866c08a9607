#include "shared/sim/step_player.hpp"

#include <cassert>
#include <utility>

#include "shared/sim/collision.hpp"
#include "shared/sim/life.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/pin.hpp"
#include "shared/sim/touches.hpp"

namespace sidelong {
namespace {

void bounce_on_rivals(Player& player, FixedVec from, const StepContext& context) {
  const PlayerId rival = landed_on(context.other_heads, context.id, from, player.body.position);
  if (rival == no_player) return;
  bounce(player, context.rules());
  context.raise(EventKind::bounce, player, no_thing, rival);
}

void step_alive(Player& player, Keys keys, Sides last_hit, const StepContext& context) {
  const Terrain terrain = context.terrain();
  if (!terrain.is_clear(player.body) && !free_body(player.body, terrain)) {
    respawn(player, context);  // walled in by a bridge, through no fault of theirs
    return;
  }
  if (keys & ~player.held & key::respawn) {
    die(player, context);
    return;
  }
  update_pin(player, keys, context);
  steer(player, keys, last_hit, context);

  const FixedVec from = player.body.position;
  const bool fell = player.body.velocity.y < -context.rules().apex_speed;
  Path path;
  player.hit = move_body(player.body, terrain, keys & key::down ? Platforms::ignored : Platforms::hold, path);
  if (fell && (player.hit & side::bottom)) context.raise(EventKind::land, player);

  touch_along(path, player, context);
  if (player.status != Status::alive) return;
  bounce_on_rivals(player, from, context);
  if (player.body.position.y < -half_cell) die(player, context);
}

}  // namespace

void step_player(Player& player, Keys keys, const StepContext& context) {
  if (context.tick <= 0) keys = 0;  // the countdown
  for_each_timer([](std::uint8_t& ticks) { ticks -= ticks > 0 ? 1 : 0; }, player.timers);
  const Sides last_hit = std::exchange(player.hit, 0);
  switch (player.status) {
    case Status::alive:
      step_alive(player, keys, last_hit, context);
      break;
    case Status::dead:
      if (player.timers.respawn == 0) respawn(player, context);
      break;
    case Status::ghost:
      fly_ghost(player, keys, context.level);
      break;
    case Status::finished:
      break;
  }
  player.held = keys;

  assert(is_within_limits(player.body));
  assert(player.body.pinned || player.body.pin == FixedVec{});
  assert(player.score.coins >= 0 && player.score.lives >= 0);
  assert((player.status == Status::finished) == (player.score.finish_tick != never));
}

}  // namespace sidelong
