// How bots play the shipped levels, with no network. Only the worst tick depends on the machine.
#include <benchmark/benchmark.h>
#include <fmt/ranges.h>

#include "shared/import/load_level.hpp"
#include "tests/bench/cpu_time.hpp"
#include "tests/bot/bot_match.hpp"

namespace sidelong {
namespace {

using enum Strength;

// Bots think most at the start of a round, so 20 s of each level are enough.
void bot_rounds_worst_tick(benchmark::State& state) {
  double worst_ms = 0;
  while (state.KeepRunning()) {
    for (const std::filesystem::path& file : shipped_levels()) {
      const LevelPtr level = load_level(file).level;
      if (default_mode(*level) == ModeId::journey) continue;
      BotMatch match(*level, default_mode(*level), std::vector(state.range(), hard));
      while (match.world.tick < 20 * ticks_per_second && match.world.outcome == Outcome::open) {
        if (const double ms = cpu_ms([&] { match.tick(); }); ms > worst_ms) {
          worst_ms = ms;
          state.SetLabel(file.stem());
        }
      }
    }
  }
  state.counters["worst_ms"] = worst_ms;
}
BENCHMARK(bot_rounds_worst_tick)->Arg(4)->Arg(64)->Iterations(1);

void bot_rounds_crowded_race(benchmark::State& state) {
  BotMatch match(*load_level("last-light").level, ModeId::race, std::vector(state.range(), hard));
  while (state.KeepRunning()) match.play(300);
  Tick last = 0;
  for (const PlayerSlot& slot : match.world.slots) last = std::max(last, slot.player.score.finish_tick);
  if (last == never) return state.SkipWithError("a bot did not finish");
  state.counters["first_bot_stood"] = 1.0 * match.ticks_stood / match.player().score.finish_tick;
  state.counters["last_finish_s"] = 1.0 * last / ticks_per_second;
}
BENCHMARK(bot_rounds_crowded_race)->Arg(16)->Arg(32)->Arg(64)->Iterations(1);

// Plays one round on each arena.
void bot_rounds_keeper(benchmark::State& state, const std::vector<Strength>& strengths) {
  std::vector<int> coins_by_bot(strengths.size());
  std::vector<std::ptrdiff_t> coins;
  std::vector<int> steals;
  while (state.KeepRunning()) {
    for (const std::filesystem::path& file : shipped_levels()) {
      const LevelPtr level = load_level(file).level;
      if (default_mode(*level) != ModeId::keeper) continue;
      BotMatch match(*level, ModeId::keeper, strengths);
      match.play(600);
      for (const PlayerSlot& slot : match.world.slots) coins_by_bot[slot.id] += slot.player.score.coins;
      coins.push_back(std::ranges::count(match.events, EventKind::coin, &Event::kind));
      steals.push_back(match.steals());
    }
  }
  state.SetLabel(
      fmt::format("by arena, coins {} and steals {}; coins by bot {}", coins, steals, coins_by_bot));
}
BENCHMARK_CAPTURE(bot_rounds_keeper, two_hard, {hard, hard})->Iterations(1);
BENCHMARK_CAPTURE(bot_rounds_keeper, hard_medium_easy, {hard, medium, easy})->Iterations(1);
BENCHMARK_CAPTURE(bot_rounds_keeper, four_medium, std::vector(4, medium))->Iterations(1);
BENCHMARK_CAPTURE(bot_rounds_keeper, four_easy, std::vector(4, easy))->Iterations(1);

}  // namespace
}  // namespace sidelong
