#include "server/host/snapshot_stream.hpp"

#include <gtest/gtest.h>

#include "shared/net/transport.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

// Players who leap about, each with a snapshot stream and a reader at its other end.
struct StreamedCrowd {
  struct Reader {
    SnapshotStream stream;
    SnapshotHistory history;
    Snapshot newest;
  };

  explicit StreamedCrowd(PlayerId players) : readers(players) {
    for (PlayerId id = 0; id < players; ++id) add_player(world, level, id, id);
  }

  void send(int percent_lost) {
    tick += ticks_per_snapshot;
    for (PlayerSlot& slot : world.slots) {
      slot.player.body.position = corner_of({random.between(0, 200), random.between(0, 200)});
    }
    encoder.take(world, level, tick, 1);
    for (PlayerId id = 0; id < static_cast<PlayerId>(readers.size()); ++id) {
      Reader& reader = readers[id];
      const ByteSpan bytes = reader.stream.next(encoder, std::array{id}, 0, 0, max_held);
      ASSERT_LE(bytes.size(), max_unreliable_bytes);
      if (random.between(0, 99) < percent_lost) continue;
      ASSERT_TRUE(decode_snapshot(bytes, reader.history, reader.newest));
      reader.history.slot_for(tick) = reader.newest;
      if (random.between(0, 99) >= percent_lost) reader.stream.acknowledge(reader.newest.label());
    }
  }

  Level level = crowded_room();
  World world = start_world(level, ModeId::coop, 1);
  Random random{7};
  Tick tick = 0;
  std::size_t max_held = SnapshotHistory::capacity;
  PoseEncoder encoder;
  std::vector<Reader> readers;
};

TEST(SnapshotStream, ClientsWhoShareBytesEachReadTheTruePosesWhateverTheyLost) {
  for (const PlayerId players : {20, 64, 150}) {
    StreamedCrowd crowd(players);
    std::size_t compared = 0;
    for (int round = 0; round < 40; ++round) {
      ASSERT_NO_FATAL_FAILURE(crowd.send(30));
      for (const StreamedCrowd::Reader& reader : crowd.readers) {
        for (const PoseTrack& track : reader.newest.tracks) {
          if (track.pose.tick != crowd.tick) continue;
          ASSERT_EQ(track.pose, crowd.encoder.poses()[track.pose.id]);
          ++compared;
        }
      }
    }
    EXPECT_GT(compared, 2U * players * players);
  }
}

TEST(SnapshotStream, AClientThatFallsBehindHoldsFewTracksAndCatchesUp) {
  StreamedCrowd crowd(4);
  crowd.max_held = 2;
  std::vector<std::weak_ptr<const std::vector<PoseTrack>>> sent;
  for (int round = 0; round < 100; ++round) {
    crowd.send(100);
    sent.emplace_back(crowd.encoder.tail_for(nullptr, {}).tracks);
    const auto held = std::ranges::count_if(sent, [](const auto& tracks) { return !tracks.expired(); });
    ASSERT_LE(held, 3);  // the encoder holds this tick's
  }
  for (int round = 0; round < 40; ++round) ASSERT_NO_FATAL_FAILURE(crowd.send(0));
  crowd.send(100);
  Snapshot decoded;
  const ByteSpan bytes = crowd.readers[0].stream.next(crowd.encoder, {}, 0, 0);
  EXPECT_FALSE(decode_snapshot(bytes, {}, decoded));  // so it is coded against a baseline again
  EXPECT_TRUE(decode_snapshot(bytes, crowd.readers[0].history, decoded));
}

TEST(SnapshotStream, TracksThatWereReachedByDifferentWaysAreHeldOnce) {
  StreamedCrowd crowd(4);
  crowd.send(100);
  const std::vector<PoseTrack> tracks = *crowd.encoder.tail_for(nullptr, {}).tracks;
  const std::array baselines{std::make_shared<const std::vector<PoseTrack>>(tracks),
                             std::make_shared<const std::vector<PoseTrack>>(tracks)};
  crowd.send(100);
  const SharedTracks first = crowd.encoder.tail_for(baselines[0], {}).tracks;
  EXPECT_EQ(crowd.encoder.tail_for(baselines[1], {}).tracks, first);
  EXPECT_NE(crowd.encoder.tail_for(baselines[1], {2}).tracks, first);
}

}  // namespace
}  // namespace sidelong
