// What movers add to a tick of 64 players. Each case runs three levels by turns, and reports the ratios of
// their CPU times, which depend little on the machine.
#include <ctime>

#include <benchmark/benchmark.h>

#include "shared/bot/bot.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

constexpr int hall_players = 64;
constexpr int hall_width = 400;

// A hall with 48 spawns on its floor, and 16 in closed cabins that nobody can fall out of. With movers, 4 of
// the cabins follow lanterns, 12 are on timetabled floors, and more platforms run over the players' heads.
Level hall(bool has_movers, int times_as_wide) {
  AsciiRows rows(40, std::string(hall_width * times_as_wide, ' '));
  rows.back().assign(rows.back().size(), '#');
  rows.front().back() = 'o';
  for (int i = 0; i < 48; ++i) rows[38][4 + 8 * i] = 'S';
  for (int i = 0; i < 4 && has_movers; ++i) rows[38][45 + 96 * i] = 'L';
  const AsciiRows cabin{"#######", "#     #", "#     #", "#     #", "#     #", "#######"};
  const auto cabin_x = [](int i) { return 20 + 22 * i; };
  for (int i = 0; i < 16; ++i) {
    const bool follows_lantern = has_movers && i % 4 == 0;
    for (int row = 0; row < 6 && !follows_lantern; ++row) rows[10 + row].replace(cabin_x(i), 7, cabin[row]);
    rows[13][cabin_x(i) + 3] = 'S';
  }
  Level level = ascii_level(rows);
  level.rules = 2;
  if (!has_movers) return level;
  for (int i = 0; i < 16; ++i) {
    if (i % 4 == 0) {
      add_lantern_layer(level, {0.25, 0.25}, {1.0 * cabin_x(i), 24}, cabin, i / 4);
    } else {
      add_mover(level, ThingKind::moving_solid, {cabin_x(i) + 1.0, 25}, {5, 1}, {{0, 1}}, 2);
    }
  }
  for (int i = 0; i < 188; ++i)
    add_mover(level, ThingKind::moving_platform, {2.0 * i + 4, 5.0 + 3 * (i % 4)}, {3, 1}, {{6, 1}}, 4);
  return level;
}

struct SimulationOnly {
  explicit SimulationOnly(Level hall) : level(std::make_shared<const Level>(std::move(hall))) {
    for (PlayerId id = 0; id < hall_players; ++id) {
      add_player(world(), *level, id, id);
      bots.push_back(make_wandering_bot(id));
    }
  }

  void run_second() {
    for (int tick = 0; tick < ticks_per_second; ++tick) {
      for (PlayerSlot& slot : state.slots) {
        slot.input.keys = bots[slot.id]->decide(
            {level, state.mode, state.tick, slot.id, slot.player, state.shared_level_state}, 0);
      }
      events.clear();
      const auto start = std::clock();
      step(state, *level, events);
      spent += std::clock() - start;
    }
  }
  World& world() { return state; }

  LevelPtr level;
  World state = start_world(*level, ModeId::coop, 1);
  std::vector<std::unique_ptr<Bot>> bots;
  Events events;
  std::clock_t spent = 0;
};

// The host's whole tick, with inputs and snapshots but no sockets or encryption.
struct WholeHost {
  explicit WholeHost(Level hall) : sim({.playlist = {stage_of(std::move(hall), ModeId::coop)}}) {
    for (int i = 0; i < hall_players; ++i) sim.join().wander(i);
    sim.before_tick = [this] { spent -= std::clock(); };
    sim.on_tick = [this] { spent += std::clock(); };
  }

  void run_second() { sim.run(1s); }
  const World& world() const { return sim.host.world(); }

  SimulatedMatch sim;
  std::clock_t spent = 0;
};

template <typename Run>
void tick_with_movers(benchmark::State& state) {
  Run plain(hall(false, 1));
  Run moving(hall(true, 1));
  Run wide(hall(true, 10));
  double riders = 0;
  double bearers = 0;
  while (state.KeepRunning()) {
    for (Run* run : {&plain, &moving, &wide}) run->run_second();
    for (const PlayerSlot& slot : moving.world().slots) {
      riders += slot.player.ride.mover != 0;
      bearers += slot.player.grip.bears != 0;
    }
  }
  const auto microseconds = [](const Run& run) {
    return 1e6 * static_cast<double>(run.spent) / CLOCKS_PER_SEC;
  };
  state.counters["plain_us"] = {microseconds(plain) / ticks_per_second, benchmark::Counter::kAvgIterations};
  state.counters["riders"] = {riders, benchmark::Counter::kAvgIterations};
  state.counters["bearers"] = {bearers, benchmark::Counter::kAvgIterations};
  state.counters["movers_ratio"] = microseconds(moving) / microseconds(plain);
  state.counters["wide_ratio"] = microseconds(wide) / microseconds(moving);
}
BENCHMARK(tick_with_movers<SimulationOnly>)->Iterations(120);
BENCHMARK(tick_with_movers<WholeHost>)->Iterations(30);

}  // namespace
}  // namespace sidelong
