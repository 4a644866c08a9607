#include <benchmark/benchmark.h>

#include "server/host/snapshot_stream.hpp"
#include "shared/bot/bot.hpp"
#include "shared/import/load_level.hpp"
#include "shared/sim/terrain.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

// Returns the level repeated side by side `times` over. Only the first copy has spawns.
LevelPtr widened(const std::string& name, int times) {
  const LevelPtr one = load_level(name).level;
  Level level = *one;
  Grid<Tile>& map = level.layers.front().map = Grid<Tile>::sized(one->width() * times, one->height());
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) map.set({x, y}, one->ground().map.at({x % one->width(), y}));
  }
  for (int copy = 1; copy < times; ++copy) {
    for (Thing thing : one->things) {
      thing.box = thing.box.moved(corner_of({copy * one->width(), 0}));
      if (thing.kind != ThingKind::spawn) level.things.push_back(thing);
    }
  }
  prepare_level(level);
  return share_level(std::move(level));
}

// Wandering players, each a party of their own.
struct BotClients {
  BotClients(std::int64_t players, std::int64_t times)
      : level(widened(SIDELONG_SOURCE "/tests/bench/crowd.txt", static_cast<int>(times))) {
    for (int id = 0; id < players; ++id) {
      add_player(world, *level, id, id);
      bots.push_back(make_wandering_bot(id));
    }
    for (int tick = 0; tick < 120; ++tick) advance();
  }

  void advance() {
    for (PlayerSlot& slot : world.slots) {
      slot.input.keys = bots[slot.id]->decide(
          {level, world.mode, world.tick, slot.id, slot.player, world.shared_level_state}, 0);
    }
    events.clear();
    step(world, *level, events);
  }

  LevelPtr level;
  World world = start_world(*level, ModeId::coop, 1);
  std::vector<std::unique_ptr<Bot>> bots;
  Events events;
};

void world_step(benchmark::State& state) {
  BotClients crowd(state.range(0), state.range(1));
  while (state.KeepRunning()) crowd.advance();
}
BENCHMARK(world_step)
    ->ArgNames({"players", "size"})
    ->Args({16, 1})
    ->Args({64, 1})
    ->Args({64, 10})
    ->Args({256, 1});

void hot_spot_test(benchmark::State& state) {
  const BotClients crowd(64, 1);
  const Terrain terrain{*crowd.level, crowd.world.shared_level_state};
  for (std::size_t i = 0; state.KeepRunning(); ++i) {
    benchmark::DoNotOptimize(terrain.flags({&crowd.level->ground()}, crowd.world.slots[i % 64].player.body));
  }
}
BENCHMARK(hot_spot_test);

// One client's snapshot, against the one two ticks before.
struct SnapshotPair {
  explicit SnapshotPair(std::int64_t players) : crowd(players, 1) {
    for (int warm_up = 0; warm_up < 2; ++warm_up) {
      decode_snapshot(write(), received, read);
      received.slot_for(read.tick) = read;
      stream.acknowledge(read.label());
      for (Tick tick = 0; tick < ticks_per_snapshot; ++tick) crowd.advance();
    }
  }

  ByteSpan write() {
    encoder.take(crowd.world, *crowd.level, crowd.world.tick, 1);
    return write_again();
  }

  ByteSpan write_again() { return stream.next(encoder, std::array<PlayerId, 1>{0}, 0, 1); }

  BotClients crowd;
  PoseEncoder encoder;
  SnapshotStream stream;
  SnapshotHistory received;
  Snapshot read;
};

void snapshot_write(benchmark::State& state) {
  SnapshotPair pair(state.range(0));
  while (state.KeepRunning()) benchmark::DoNotOptimize(pair.write());
}
BENCHMARK(snapshot_write)->ArgName("players")->Arg(16)->Arg(64)->Arg(256);

// Measures what each further client costs, once the poses have been encoded for the first.
void snapshot_share(benchmark::State& state) {
  SnapshotPair pair(state.range(0));
  pair.write();
  while (state.KeepRunning()) benchmark::DoNotOptimize(pair.write_again());
}
BENCHMARK(snapshot_share)->ArgName("players")->Arg(16)->Arg(64)->Arg(256);

void snapshot_read(benchmark::State& state) {
  SnapshotPair pair(state.range(0));
  const ByteSpan bytes = pair.write();
  while (state.KeepRunning()) benchmark::DoNotOptimize(decode_snapshot(bytes, pair.received, pair.read));
}
BENCHMARK(snapshot_read)->ArgName("players")->Arg(64);

void scene_of_four_views(benchmark::State& state) {
  RenderedRound round(widened("foothills", static_cast<int>(state.range(0))), ModeId::coop, 4);
  round.window = {1280, 720};
  round.play(120);
  while (state.KeepRunning()) benchmark::DoNotOptimize(&round.draw(1.0 / ticks_per_second));
}
BENCHMARK(scene_of_four_views)->ArgName("size")->Arg(1)->Arg(10);

}  // namespace
}  // namespace sidelong
