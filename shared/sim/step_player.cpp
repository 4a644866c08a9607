#include "shared/sim/step_player.hpp"

#include <cassert>
#include <utility>

#include "shared/sim/collision.hpp"
#include "shared/sim/grip.hpp"
#include "shared/sim/life.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/movers.hpp"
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

// Returns false if a solid has appeared around the player, and there is no clear place nearby.
bool find_room(Player& player, NearbyMovers& movers, const Level& level) {
  // Up is tried first, since a player wants to be there; then forwards, so that mirrored play is alike.
  const int moving = sign(player.body.velocity.x);
  const int forward = moving != 0 ? moving : (level.has_movers() ? player.facing() : 1);
  return movers.terrain().is_clear(player.body) ||
         movers.free(player, {{{0, 1}, {forward, 0}, {-forward, 0}, {0, -1}}});
}

// A mover may be over the checkpoint. A lantern's layer can stay there, so it turns into a ghost; the player
// waits for any other.
void respawn_if_clear(Player& player, const StepContext& context) {
  if (!context.level.has_movers()) return respawn(player, context);
  for (const int ghosts : {int{player.grip.bears}, bit_of(context.lanterns.size()) - 1}) {
    Player arrival = player;
    arrival.body = {.position = checkpoint_position(context.level, player.score.checkpoint)};
    arrival.grip.ghosts = static_cast<LanternBits>(ghosts);
    NearbyMovers movers(arrival, context, NearbyMovers::Placed::after_tick);
    if (!find_room(arrival, movers, context.level)) continue;
    respawn(player, context);
    player.body = arrival.body;
    player.grip.ghosts = arrival.grip.ghosts;
    return;
  }
}

void step_alive(Player& player, Keys keys, Sides last_hit, const StepContext& context) {
  update_ghosts(player, context);
  NearbyMovers movers(player, context, NearbyMovers::Placed::before_tick);
  if (!find_room(player, movers, context.level)) {
    // The player is walled in, as by a bridge, through no fault of theirs.
    player.status = context.level.has_movers() ? Status::dead : Status::alive;
    respawn_if_clear(player, context);
    return;
  }
  if (keys & ~player.held & key::respawn) {
    die(player, context);
    if (context.mode.keeps_together) context.raise(EventKind::go_back, player);
    return;
  }
  const FixedVec start = player.body.position;
  const Platforms platforms = keys & key::down ? Platforms::ignored : Platforms::hold;
  if (!movers.advance(player, platforms, last_hit)) {
    die(player, context);
    return;
  }
  const Terrain terrain = movers.terrain();
  if (!leave_lantern(player, keys, terrain, context)) update_pin(player, keys, terrain, context);
  steer(player, keys, last_hit, terrain, context);

  const FixedVec from = player.body.position;
  const bool fell = player.body.velocity.y < -context.rules().apex_speed;
  Path path;
  player.hit = move_body(player.body, terrain, platforms, path);
  if (fell && (player.hit & side::bottom)) context.raise(EventKind::land, player);
  touch_along(start, path, player, context);
  if (player.status != Status::alive) return;
  bounce_on_rivals(player, from, context);
  if (player.body.position.y >= -half_cell) return;
  if (context.no_deaths) {
    launch_from_spring(player, context.rules());
  } else {
    die(player, context);
  }
}

}  // namespace

void step_player(Player& player, Keys keys, const StepContext& context) {
  keys &= context.tick > 0 ? key::all : 0;  // nobody moves during the countdown
  for_each_timer([](std::uint8_t& ticks) { ticks -= ticks > 0 ? 1 : 0; }, player.timers);
  const Sides last_hit = std::exchange(player.hit, 0);
  switch (player.status) {
    case Status::alive:
      step_alive(player, keys, last_hit, context);
      break;
    case Status::dead:
      if (player.timers.respawn == 0) respawn_if_clear(player, context);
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
