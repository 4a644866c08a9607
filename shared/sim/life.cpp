#include "shared/sim/life.hpp"

#include <algorithm>

namespace sidelong {

FixedVec checkpoint_position(const Level& level, ThingId checkpoint) {
  const FixedVec start = start_position(level.things[checkpoint]);
  return {within_edges(level, start.x), std::clamp(start.y, Fixed{}, Fixed::whole(level.height() + 8))};
}

Player starting_player(const Level& level, const Mode& mode, std::size_t entry) {
  const ThingId spawn = level.spawns[mode.isolates_players ? 0 : entry % level.spawns.size()];
  return {.body = {.position = checkpoint_position(level, spawn)},
          .score = {.lives = mode.lives, .checkpoint = spawn}};
}

void die(Player& player, const StepContext& context) {
  context.raise(EventKind::death, player);
  ++player.score.deaths;
  // A client predicts from a server's word, which may give a living player no lives.
  if (context.mode.lives > 0) player.score.lives = std::max(player.score.lives - 1, 0);
  const bool is_out = context.mode.lives > 0 && player.score.lives == 0;
  player.status = is_out ? Status::ghost : Status::dead;
  player.body = {.position = player.body.position};
  const Tick respawn_ticks = context.mode.keeps_together ? 1 : context.rules().respawn_ticks;
  player.timers = {.respawn =
                       static_cast<std::uint8_t>(is_out ? context.rules().ghost_ticks : respawn_ticks)};
  player.ride = {};
  player.grip = {.bears = player.grip.bears};
  player.keeps_pin = false;
}

void respawn(Player& player, const StepContext& context) {
  const FixedVec position = checkpoint_position(context.level, player.score.checkpoint);
  const bool moves = player.status != Status::alive || player.body.position != position;
  bring_back(player, position, context.rules());
  if (moves) context.raise(EventKind::respawn, player);
}

void bring_back(Player& player, FixedVec position, const Rules& rules) {
  player = {.body = {.position = position},
            .timers = {.protection = static_cast<std::uint8_t>(rules.protection_ticks)},
            .score = player.score,
            .held = player.held,
            .faces_left = player.faces_left,
            .grip = {.bears = player.grip.bears, .ghosts = player.grip.ghosts},
            .flag = player.flag};
}

void fly_ghost(Player& player, Keys keys, const Level& level) {
  Body& body = player.body;
  const Cell way{direction_of(keys), ((keys & key::jump) != 0) - ((keys & key::down) != 0)};
  if (way.x != 0) player.faces_left = way.x < 0;
  for (const Axis axis : {Axis::x, Axis::y}) {
    body.velocity[axis] = approach(body.velocity[axis], rules_of(level).ghost_speed * way[axis],
                                   rules_of(level).ghost_acceleration);
  }
  body.position += body.velocity;
  body.position = {within_edges(level, body.position.x),
                   std::clamp(body.position.y, half_cell, Fixed::whole(level.height()))};
}

}  // namespace sidelong
