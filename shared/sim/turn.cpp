#include "shared/sim/turn.hpp"

#include <utility>

#include "shared/sim/collision.hpp"
#include "shared/sim/life.hpp"
#include "shared/sim/movement.hpp"
#include "shared/sim/pin.hpp"
#include "shared/sim/touches.hpp"

namespace sidelong {
namespace {

void bounce_on_rivals(Player& player, Vec from, const Turn& turn) {
  const PlayerId rival = landed_on(turn.rivals, turn.id, from, player.body.position);
  if (rival == no_player) return;
  bounce(player);
  turn.raise(EventKind::bounce, player, no_thing, rival);
}

void step_alive(Player& player, Keys keys, Sides last_hit, const Turn& turn) {
  const Terrain terrain = turn.terrain();
  if (!terrain.is_clear(player.body) && !free_body(player.body, terrain)) {
    respawn(player, turn);  // walled in by a bridge, through no fault of theirs
    return;
  }
  if (keys & ~player.held & key::respawn) {
    die(player, turn);
    return;
  }
  update_pin(player, keys, turn);
  steer(player, keys, last_hit, turn);

  const Vec from = player.body.position;
  const bool fell = player.body.velocity.y < -tuning::apex_speed;
  Path path;
  player.hit = move_body(player.body, terrain, keys & key::down ? Platforms::ignored : Platforms::hold, path);
  if (fell && (player.hit & side::bottom)) turn.raise(EventKind::land, player);

  touch_along(path, player, turn);
  if (player.status != Status::alive) return;
  bounce_on_rivals(player, from, turn);
  if (player.body.position.y < -half_cell) die(player, turn);
}

}  // namespace

void step_player(Player& player, Keys keys, const Turn& turn) {
  if (turn.tick <= 0) keys = 0;  // the countdown
  for_each_timer([](std::uint8_t& ticks) { ticks -= ticks > 0 ? 1 : 0; }, player.timers);
  const Sides last_hit = std::exchange(player.hit, 0);
  switch (player.status) {
    case Status::alive:
      step_alive(player, keys, last_hit, turn);
      break;
    case Status::dead:
      if (player.timers.respawn == 0) respawn(player, turn);
      break;
    case Status::ghost:
      fly_ghost(player, keys, turn.level);
      break;
    case Status::finished:
      break;
  }
  player.held = keys;
}

}  // namespace sidelong
