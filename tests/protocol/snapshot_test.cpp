#include "shared/protocol/snapshot.hpp"

#include "shared/protocol/bits.hpp"
#include "tests/support/property.hpp"

namespace sidelong {
namespace {

Player any_player(Random& random) {
  const auto any_length = [&](int cells) {
    return Fixed{random.between(-cells * 65536, cells * 65536) & (random.between(0, 1) ? ~63 : ~0)};
  };
  Player player{
      .body = {{any_length(200), any_length(200)}, {any_length(1), any_length(1)}, random.between(0, 1) == 1},
      .score = {random.between(0, 2), random.between(0, 900), 3, 4, random.between(0, 1) ? never : 77},
      .status = static_cast<Status>(random.between(0, 3)),
      .held = static_cast<Keys>(random.between(0, key::all)),
      .hit = static_cast<Sides>(random.between(0, 15)),
      .wall = static_cast<Sides>(random.between(0, 3)),
      .faces_left = random.between(0, 1) == 1};
  if (player.body.pinned) player.body.pin = {any_length(200), any_length(200)};
  for_each_timer([&](std::uint8_t& ticks) { ticks = random.between(0, 1) * random.between(0, 255); },
                 player.timers);
  return player;
}

// Writes a snapshot of players who come, go, are skipped and leap about.
Bytes write_any(Random& random, Tick tick, SnapshotHistory& history, const Snapshot* baseline) {
  Snapshot& snapshot = history.slot_for(tick) = {tick, 1, static_cast<std::uint8_t>(tick / 9)};
  if (random.between(0, 1)) snapshot.input_lead = random.between(-500, 500);
  std::vector<Pose> poses;
  std::vector<Pose> fresh;
  std::vector<PlayerId> skipped;
  for (PlayerId id = 0; id < 1000; id += id < 8 ? 1 : 331) {
    const int choice = random.between(0, 9);
    if (choice == 0) skipped.push_back(id);
    if (choice == 1 && snapshot.seats.size() < 4) snapshot.seats.push_back({id, any_player(random)});
    if (choice != 2) poses.push_back(pose_of(id, any_player(random), tick));
    if (choice != 2 && choice != 0) fresh.push_back(poses.back());
  }
  const CodedTracks coded =
      encode_tracks(tick, poses, skipped, baseline ? baseline->tracks : std::vector<PoseTrack>());
  snapshot.tracks = coded.tracks;
  Bytes bytes;
  encode_snapshot(snapshot, baseline, coded.bytes, bytes);
  std::size_t sent = 0;
  for (const PoseTrack& track : snapshot.tracks) sent += std::ranges::count(fresh, track.pose);
  RC_ASSERT(sent == fresh.size());
  return bytes;
}

TEST(Snapshot, BothEndsHoldTheSameValuesWhateverIsLost) {
  check_property(100, [](std::uint64_t seed) {
    Random random{seed};
    SnapshotHistory sent;
    SnapshotHistory received;
    Tick acknowledged = -100;
    for (Tick tick = 400; tick < 700; tick += ticks_per_snapshot) {
      const Bytes bytes =
          write_any(random, tick, sent, tick - acknowledged < 60 ? &sent.slot_for(acknowledged) : nullptr);
      if (random.between(0, 3) == 0) continue;
      Snapshot read;
      RC_ASSERT(decode_snapshot(bytes, received, read));
      RC_ASSERT(read == sent.slot_for(tick));
      received.slot_for(tick) = read;
      if (random.between(0, 4) == 0) acknowledged = tick;
    }
  });
}

TEST(Snapshot, DamageGivesMalformedOrPlayersWithinBounds) {
  check_property(2000, [](std::uint64_t seed) {
    Random random{seed};
    SnapshotHistory history;
    write_any(random, 2, history, nullptr);
    Bytes bytes = write_any(random, 4, history, &history.slot_for(2));
    bytes[random.next() % bytes.size()] ^= random.next();
    Snapshot read;
    try {
      if (!decode_snapshot(bytes, history, read)) return;
    } catch (const Malformed&) {
      return;
    }
    for (const OwnSeat& seat : read.seats) RC_ASSERT(magnitude(seat.player.body.position.x) < 5000_cells);
    for (const PoseTrack& track : read.tracks)
      RC_ASSERT(track.pose.id < 1024 && std::abs(track.pose.position.y) <= 8192 * 32);
  });
}

TEST(Snapshot, OneWhoseBaselineIsMissingIsPassedOver) {
  SnapshotHistory history;
  Snapshot& first = history.slot_for(2) = {2};
  Snapshot second{4};
  Bytes bytes;
  encode_snapshot(second, &first, encode_tracks(4, {}, {}, {}).bytes, bytes);
  EXPECT_TRUE(decode_snapshot(bytes, history, second));
  EXPECT_FALSE(decode_snapshot(bytes, SnapshotHistory{}, second));
}

}  // namespace
}  // namespace sidelong
