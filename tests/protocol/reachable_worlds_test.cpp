#include <gtest/gtest.h>

#include "shared/protocol/match_updates.hpp"
#include "shared/protocol/snapshot.hpp"
#include "tests/sim/random_play.hpp"
#include "tests/support/extreme_levels.hpp"

namespace sidelong {
namespace {

// Sends the world as a snapshot against an earlier one, and its reliable changes as messages.
void expect_to_survive_the_wire(const World& world, const Events& events, Tick tick, Tick age,
                                SnapshotHistory& history) {
  Snapshot sent{.tick = tick};
  std::vector<Pose> poses;
  Changes changes{.tick = world.tick, .ends_at = world.ends_at, .events = events, .spilled = world.spilled};
  for (const PlayerSlot& slot : world.slots) {
    sent.seats.push_back({slot.id, slot.player});
    poses.push_back(pose_of(slot.id, slot.player, tick));
    changes.scores.push_back({slot.id, slot.player.score});
    for (const Mark& mark : world.level_state_of(slot).marks) {
      if (mark.made + ticks_per_snapshot > world.tick) changes.marks.push_back(mark);
    }
  }
  const Snapshot* baseline = tick > age ? &history.slot_for(tick - age) : nullptr;
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    describe_lantern(world.lanterns[i], world.tick, baseline ? age : never, &world.slots.back().lanterns[i],
                     sent.lanterns.emplace_back());
  }
  const auto doors = static_cast<std::ptrdiff_t>(std::min(world.recent_doors.size(), max_snapshot_doors));
  sent.doors.assign(world.recent_doors.begin(), world.recent_doors.begin() + doors);
  changes.doors = world.recent_doors;
  const CodedTracks coded =
      encode_tracks(tick, poses, {}, baseline ? std::span(baseline->tracks) : std::span<const PoseTrack>());
  sent.tracks = coded.tracks;
  const Snapshot original = sent;
  Bytes bytes;
  encode_snapshot(sent, baseline, coded.bytes, bytes);
  Snapshot received;
  ASSERT_TRUE(decode_snapshot(bytes, history, received));
  ASSERT_TRUE(received == original) << "at tick " << tick;
  history.slot_for(tick) = received;

  std::vector<ServerMessage> messages;
  append_split(messages, changes);
  for (const ServerMessage& message : messages)
    ASSERT_TRUE(decode_server_message(encode(message)) == message);
}

void play_and_encode(const Level& level, ModeId mode, Random& random) {
  std::vector<Keys> keys = random_keys(random, 900);
  keys[random.between(0, 899)] |= key::respawn;
  World world = four_players(level, mode);
  SnapshotHistory history;
  for (Tick tick = 2; tick < 30 * ticks_per_second && !testing::Test::HasFailure();
       tick += ticks_per_snapshot) {
    const Events events = play_together(world, level, keys, ticks_per_snapshot);
    expect_to_survive_the_wire(
        world, events, tick, ticks_per_snapshot * random.between(1, SnapshotHistory::capacity - 1), history);
  }
}

TEST(ReachableWorlds, EveryOneEncodesAndDecodesExactly) {
  Random random{20261226};
  std::vector<Level> levels = extreme_levels();
  for (int i = 0; i < 10; ++i) {
    Level& level = levels.emplace_back(ascii_level(random_room(random, "########--==JJooEE^CG")));
    add_layer(level, {0.25 + i * 0.4, 4 - i * 0.4}, {}, scatter(random, {60, 40}, "##-=oJ^", 3));
  }
  for (int i = 0; i < 5; ++i) levels.push_back(random_level_with_movers(random, "######-=JooE^_/C"));
  for (Level& level : levels) {
    const int min_rules = level.rules;
    for (const ModeId mode : all_modes) {
      SCOPED_TRACE(testing::Message() << "level " << &level - levels.data() << ", " << mode_of(mode).name);
      level.rules = random.between(std::max(min_rules, traits_of(mode).min_rules), newest_rules);
      if (!why_unplayable(level, mode)) play_and_encode(level, mode, random);
    }
  }
}

}  // namespace
}  // namespace sidelong
