#include <gmock/gmock.h>

#include "client/replay/playback.hpp"
#include "client/replay/replay_library.hpp"
#include "client/replay/replay_saver.hpp"
#include "shared/protocol/bits.hpp"
#include "shared/protocol/compression.hpp"
#include "shared/protocol/replay_file.hpp"
#include "tests/simulated_match/simulated_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// A round of rush as the server recorded it, with the truth at each tick.
struct RecordedRush {
  RecordedRush() {
    HostConfig config =
        playing({"#  o     o  #", "# S  o  S o #", "#####==######", "#############"}, ModeId::rush);
    config.on_recording = [&](std::uint32_t, const Recording& made) { recording = made; };
    SimulatedMatch sim(config);
    sim.join(2).wander(1);
    sim.on_tick = [&] { truth[sim.host.world().tick] = sim.host.world(); };
    sim.run(10s);
    sim.join().wander(2);
    sim.run(20s);
    sim.host.shut_down();
  }

  std::filesystem::path saved(std::size_t bytes = SIZE_MAX) const {
    return folder.write("round.replay", text_of(recording.file).substr(0, bytes));
  }

  ScratchFolder folder;
  Recording recording;
  std::map<Tick, World> truth;
};

Recording race_won_after(Tick wait) {
  Recording recording;
  SimulatedMatch sim(playing({"#S         G#", "#############"}, ModeId::race));
  TestClient& client =
      sim.join(1, bad_link, {.on_recording = [&](const Recording& made) { recording = made; }});
  client.keys = [wait](std::size_t, const Observation& now) {
    return now.tick >= wait ? key::right : Keys{};
  };
  sim.run_until([&] { return !recording.file.empty(); });
  return recording;
}

TEST(Replay, AllTheSavesOfALongRoundComeToAFewTimesItsSize) {
  HostConfig config{.playlist = {stage_of(crowded_room(), ModeId::coop)}};
  std::size_t written = 0;
  std::size_t last = 0;
  config.on_recording = [&](std::uint32_t, const Recording& made) { written += last = made.file.size(); };
  SimulatedMatch sim(config);
  sim.join().wander(1);
  sim.run(12s);
  EXPECT_GT(last, 0U);
  sim.run(20min);
  EXPECT_LT(written, 20 * last);
}

TEST(Replay, ABlockThatWouldSwellAThousandfoldIsRefused) {
  Bytes messages;
  BitWriter stream(messages);
  for (int count = 0; count < 100'000; ++count) {
    const Bytes message = encode(VoteCount{});
    for (const ByteSpan chunk : {ByteSpan(), ByteSpan(message)}) {
      stream.number(chunk.size(), 7);
      stream.bytes(chunk);
    }
  }
  EXPECT_EQ(read_block(compress(ByteSpan(messages).first(messages.size() / 1000)), 0).messages.size(), 100U);
  EXPECT_THROW(read_block(compress(messages), 0), Malformed);
}

TEST(Replay, ShowsTheServersStateAtAnyTickInAnyOrder) {
  const RecordedRush round;
  Playback playback(round.saved());
  EXPECT_FALSE(playback.is_cut_short());
  EXPECT_THAT(playback.summary().names, testing::ElementsAre("Sky", "Amber", "Mint"));
  Random random{1};
  for (int i = 0; i < 100; ++i) {
    const Tick tick = 2 * random.between(playback.first_tick() / 2, playback.last_tick() / 2);
    playback.seek(tick);
    const Frame frame = playback.frame();
    const World& world = round.truth.at(tick);
    ASSERT_EQ(frame.players.size(), world.slots.size()) << tick;
    for (const PlayerSlot& slot : world.slots) {
      EXPECT_EQ(frame.find(slot.id)->position, steps_to_cells(pose_of(0, slot.player, 0).position));
      EXPECT_EQ(frame.find(slot.id)->score, slot.player.score);
      EXPECT_EQ(*frame.find(slot.id)->level_state, world.shared_level_state);
    }
  }
}

TEST(Replay, RaisesEachCoinOnceWhenPlayedThrough) {
  const RecordedRush round;
  Playback playback(round.saved());
  int coins = 0;
  for (int frame = playback.first_tick(); frame * 0.7 < playback.last_tick() + 1; ++frame) {
    playback.seek(frame * 0.7);
    for (const Event& event : playback.take_events()) coins += event.kind == EventKind::coin ? 1 : 0;
  }
  int kept = 0;
  for (const FramePlayer& player : playback.frame().players) kept += player.score.coins;
  EXPECT_GT(kept, 3);
  EXPECT_GE(coins, kept);
  playback.seek(0);
  EXPECT_TRUE(playback.take_events().empty());
}

TEST(Replay, AFileCutShortPlaysAsFarAsItGoes) {
  const RecordedRush round;
  const std::size_t whole = round.recording.file.size();
  Tick reached = -never;
  for (std::size_t bytes = 0; bytes < whole; bytes += 53) {
    try {
      Playback playback(round.saved(bytes));
      EXPECT_TRUE(playback.is_cut_short());
      EXPECT_GE(playback.last_tick(), std::exchange(reached, playback.last_tick()));
      playback.seek(1e9);
      EXPECT_FALSE(playback.frame().players.empty());
    } catch (const Error& error) {
      EXPECT_LT(bytes, whole / 4) << error.what();
    }
  }
  EXPECT_GT(reached, 23 * ticks_per_second);
}

TEST(Replay, OtherFilesAreRefusedByName) {
  RecordedRush round;
  EXPECT_THAT([&] { Playback(round.folder.write("notes.txt", "hello")); },
              ThrowsMessage<Error>(HasSubstr("notes.txt: it is not a Sidelong replay")));
  round.recording.file[16] = 9;
  EXPECT_THAT([&] { Playback(round.saved()); },
              ThrowsMessage<Error>(HasSubstr("it has format 9, from a newer Sidelong")));
}

TEST(ReplayLibrary, PrunesTheOldestAndNeverABestRunOrARenamedFile) {
  const ScratchFolder folder;
  const ReplayLibrary library{folder.path(), 3};
  const Recording fast = race_won_after(0);
  const Recording slow = race_won_after(40);
  ASSERT_EQ(slow.summary.own_finish, fast.summary.own_finish + 40);
  folder.write("my favourite.replay", text_of(slow.file));
  library.keep(slow);
  library.keep(fast);
  for (int i = 0; i < 6; ++i) library.keep(slow);
  EXPECT_EQ(library.list().size(), 5U);
  EXPECT_EQ(library.best_run(fast.summary.level_hash)->summary.own_finish, fast.summary.own_finish);
  EXPECT_FALSE(library.best_run({}));
}

TEST(ReplaySaver, HasSavedEverythingByTheTimeItIsGone) {
  const ScratchFolder folder;
  const ReplayLibrary library{folder.path()};
  {
    ReplaySaver saver(library, std::make_shared<WriteFailures>());
    for (const Tick wait : {30, 0}) saver.save(race_won_after(wait));
  }
  EXPECT_EQ(library.list().size(), 2U);
}

TEST(Replay, ABestRunRacesAsAGhost) {
  const ScratchFolder folder;
  Playback best(folder.write("best.replay", text_of(race_won_after(0).file)));
  SimulatedMatch sim(playing({"#S         G#", "#############"}, ModeId::race));
  TestClient& client = sim.join();
  client.hold(key::right);
  ASSERT_TRUE(sim.run_until([&] { return sim.host.world().tick == 30; }));
  Frame frame = *client.session->frame();
  add_best_run(frame, best);
  ASSERT_EQ(frame.players.size(), 2U);
  EXPECT_TRUE(frame.players[1].best_run);
  EXPECT_GT(frame.players[1].position.x, 5);
  EXPECT_NEAR(frame.players[1].position.x, frame.players[0].position.x, 1.0 / 32);
}

}  // namespace
}  // namespace sidelong
