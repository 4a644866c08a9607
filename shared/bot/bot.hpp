#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "shared/sim/observation.hpp"

namespace sidelong {

enum class Strength : std::uint8_t { easy, medium, hard };
inline constexpr std::array<std::string_view, 3> strength_names{"easy", "medium", "hard"};

// Plays one seat with ordinary keys, through any number of rounds and levels.
class Bot {
 public:
  // Steps of the simulation that all of a program's bots may try between them in one tick.
  static constexpr int effort_per_tick = 8000;

  virtual ~Bot() = default;

  // Called once a tick. Thinking is counted, not timed: at most `effort` steps' worth, carried on next tick.
  virtual Keys decide(const Observation& observation, int effort) = 0;
};

// Returns a bot that tries to win.
std::unique_ptr<Bot> make_playing_bot(Strength strength, std::uint64_t seed);

// Returns a bot that plays these keys in each round, from the first tick at which its player can move.
std::unique_ptr<Bot> make_scripted_bot(std::vector<Keys> run);

// Returns a bot that picks left, right or rest every 200 to 600 ms, and jumps on half the picks.
std::unique_ptr<Bot> make_wandering_bot(std::uint64_t seed);

}  // namespace sidelong
