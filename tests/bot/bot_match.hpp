#pragma once

#include "shared/bot/bot.hpp"

namespace sidelong {

// Bots in one round of the real world, sharing one tick's effort as they do in a server.
class BotMatch {
 public:
  BotMatch(Level played, ModeId mode, const std::vector<Strength>& strengths, std::uint64_t seed = 1);

  void tick();
  // Plays until the round ends, or for at most `seconds`.
  void play(int seconds);
  Player& player(PlayerId id = 0) { return world.find(id)->player; }
  // How often a lantern has been taken from its bearer.
  int steals() const;

  LevelPtr level;
  World world;
  Events events;  // of all ticks
  int effort = Bot::effort_per_tick;
  int ticks_stood = 0;  // ticks that the first bot stood still

 private:
  std::vector<std::unique_ptr<Bot>> bots_;
};

}  // namespace sidelong
