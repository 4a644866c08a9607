#include "levels/tool/trace_command.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "shared/bot/team_round.hpp"
#include "shared/import/inputs_file.hpp"

namespace sidelong {
namespace {

std::string player_fields(const World& world, const Player& player) {
  const Vec2 position = to_vec2(player.body.position);
  const Vec2 velocity = to_vec2(player.body.velocity) * ticks_per_second;
  return fmt::format(
      R"("x": {}, "y": {}, "vx": {}, "vy": {}, "flags": {}, "coins": {}, "deaths": {}, "finished": {})",
      position.x, position.y, velocity.x, velocity.y, player.hit, player.score.coins, player.score.deaths,
      player.status == Status::finished || world.outcome == Outcome::won);
}

void print_tick(const World& world, const Level& level) {
  std::vector<std::string> players;
  players.reserve(world.slots.size());
  for (const PlayerSlot& slot : world.slots) players.push_back('{' + player_fields(world, slot.player) + '}');
  std::vector<std::string> lanterns;
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    const Vec2 position = to_vec2(world.lanterns[i].at(world.tick));
    const PlayerSlot* bearer = world.find(world.lanterns[i].bearer);
    lanterns.push_back(fmt::format(R"({{"name": {}, "x": {}, "y": {}, "bearer": {}}})",
                                   nlohmann::json(level.lantern_names[i]).dump(), position.x, position.y,
                                   bearer ? std::to_string(bearer - world.slots.data()) : "null"));
  }
  fmt::print("{{\"tick\": {}, {}, \"players\": [{}], \"lanterns\": [{}]}}\n", world.tick,
             player_fields(world, world.slots.front().player), fmt::join(players, ", "),
             fmt::join(lanterns, ", "));
}

}  // namespace

void print_trace(const LevelArgument& argument, const std::vector<std::string>& inputs_files) {
  const LevelPtr level = open_level(argument).level;
  const ModeId mode = playable_mode(argument, *level);
  play_together(*level, mode, read_inputs(inputs_files),
                [&](const World& world) { print_tick(world, *level); });
}

}  // namespace sidelong
