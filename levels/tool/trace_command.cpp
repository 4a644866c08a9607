#include "levels/tool/trace_command.hpp"

#include <fmt/format.h>

#include "shared/bot/solo_round.hpp"
#include "shared/import/inputs_file.hpp"

namespace sidelong {
namespace {

void print_tick(const World& world) {
  const Player& player = world.slots.front().player;
  const Vec2 position = to_vec2(player.body.position);
  const Vec2 velocity = to_vec2(player.body.velocity) * ticks_per_second;
  fmt::print(R"({{"tick": {}, "x": {}, "y": {}, "vx": {}, "vy": {}, "flags": {}, "coins": {}, )"
             "\"deaths\": {}, \"finished\": {}}}\n",
             world.tick, position.x, position.y, velocity.x, velocity.y, player.hit, player.score.coins,
             player.score.deaths, player.status == Status::finished || world.outcome == Outcome::won);
}

}  // namespace

void print_trace(const LevelArgument& argument, const std::string& inputs_file) {
  const LevelPtr level = open_level(argument).level;
  const ModeId mode = playable_mode(argument, *level);
  play_alone(*level, mode, read_inputs(inputs_file), print_tick);
}

}  // namespace sidelong
