// How costs grow with a level. Each case runs a small and a large level by turns, and reports the CPU time of
// both and their ratio, which depends little on the machine.
#include <utility>
#include <vector>

#include <benchmark/benchmark.h>

#include "shared/bot/solve.hpp"
#include "tests/bench/cpu_time.hpp"
#include "tests/bot/bot_match.hpp"
#include "tests/bot/courses.hpp"

namespace sidelong {
namespace {

// `measure` returns milliseconds.
void compare(benchmark::State& state, const Level& small, const Level& large, const auto& measure) {
  double small_ms = 0;
  double large_ms = 0;
  while (state.KeepRunning()) {
    small_ms += measure(small);
    large_ms += measure(large);
  }
  state.counters["small_ms"] = {small_ms, benchmark::Counter::kAvgIterations};
  state.counters["large_ms"] = {large_ms, benchmark::Counter::kAvgIterations};
  state.counters["ratio"] = large_ms / small_ms;
}

void solve_enemy_floor(benchmark::State& state) {
  compare(state, courses::enemy_floor(400), courses::enemy_floor(4000), [&](const Level& level) {
    return cpu_ms([&] {
      if (!solve(level, ModeId::coop).finishes) state.SkipWithError("no route was found");
    });
  });
}
BENCHMARK(solve_enemy_floor)->Iterations(5);

// Measures the mean tick of 16 bots in the first ten seconds of a round.
void bots_on_enemy_floor(benchmark::State& state) {
  compare(state, courses::enemy_floor(400), courses::enemy_floor(4000), [](const Level& level) {
    constexpr int ticks = 10 * ticks_per_second;
    BotMatch match(level, ModeId::coop, std::vector(16, Strength::hard));
    return cpu_ms([&] {
             for (int tick = 0; tick < ticks; ++tick) match.tick();
           }) /
           ticks;
  });
}
BENCHMARK(bots_on_enemy_floor)->Iterations(1);

// The enemies of `enemy_floor(4000)`, on `floors` floors above each other.
Level stacked_enemies(int floors) {
  Level level = courses::enemy_floor(4000);
  const std::vector<Thing> first_floor = std::exchange(level.things, {});
  for (int floor = 0; floor < floors; ++floor) {
    for (Thing thing : first_floor) {
      thing.box = thing.box.moved(corner_of({0, 4 * floor}));
      level.things.push_back(thing);
    }
  }
  return level;
}

// Compares 25,000 things with 250,000.
void build_thing_index(benchmark::State& state) {
  compare(state, stacked_enemies(25), stacked_enemies(250), [](const Level& level) {
    return cpu_ms(
        [&] { benchmark::DoNotOptimize(ThingIndex(level.things, [](const Thing&) { return true; })); });
  });
}
BENCHMARK(build_thing_index)->Iterations(3);

}  // namespace
}  // namespace sidelong
