#include "levels/tool/trace_command.hpp"

#include <fmt/format.h>

#include "shared/import/inputs_file.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

void print_trace(const LevelArgument& argument, const std::string& inputs_file) {
  const LevelPtr level = open_level(argument);
  World world = start_world(playable_mode(argument, *level), 0);
  world.tick = 0;
  Entrant& entrant = enter(world, *level, 0, 0);
  const Player& player = entrant.player;
  Events events;
  for (const Keys keys : read_inputs(inputs_file)) {
    entrant.input.keys = keys;
    events.clear();
    step(world, *level, events);
    const Vec2 position = to_vec2(player.body.position);
    const Vec2 velocity = to_vec2(player.body.velocity) * ticks_per_second;
    fmt::print(R"({{"tick": {}, "x": {}, "y": {}, "vx": {}, "vy": {}, "flags": {}, "coins": {}, )"
               "\"deaths\": {}, \"finished\": {}}}\n",
               world.tick, position.x, position.y, velocity.x, velocity.y, player.hit, player.score.coins,
               player.score.deaths, player.status == Status::finished || world.outcome == Outcome::won);
    if (world.outcome != Outcome::open) break;
  }
}

}  // namespace sidelong
