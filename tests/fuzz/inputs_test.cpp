#include <gtest/gtest.h>

#include "shared/math/random.hpp"
#include "shared/protocol/snapshot.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/process.hpp"

namespace sidelong {
namespace {

TEST(Fuzz, EachTargetAcceptsItsSeeds) {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const Bytes& seed : target.seeds())
      EXPECT_TRUE(target.run(seed)) << target.name << ": " << text_of(seed);
  }
}

TEST(Fuzz, TheRecordedJourneyHasWhatRules2AddsToSnapshots) {
  SnapshotHistory history;
  Snapshot snapshot;
  bool has_door = false;
  for (const Bytes& bytes : record_journey().snapshots) {
    ASSERT_TRUE(decode_snapshot(bytes, history, snapshot));
    history.slot_for(snapshot.tick) = snapshot;
    has_door = has_door || !snapshot.doors.empty();
  }
  EXPECT_TRUE(has_door);
  ASSERT_EQ(snapshot.lanterns.size(), 1);
  EXPECT_NE(snapshot.lanterns.front().bearer, no_player);
  EXPECT_LT(snapshot.lanterns.front().path.size(), 10) << "it should continue a baseline's";
}

TEST(Fuzz, SeededMatchesOfMinutesEndWithNoFault) {
  Random random{11};
  int played = 0;
  for (int match = 0; match < 40; ++match) {
    Bytes input(2 + 4 * 60);
    std::ranges::generate(input, [&] { return random.next(); });
    EXPECT_NO_THROW(played += match_target().run(input)) << match;
  }
  EXPECT_GT(played, 20);
}

TEST(Fuzz, EachKeptInputIsAcceptedOrRefusedWithNoFault) {
  const ScratchFolder folder;
  const std::string archive = SIDELONG_SOURCE "/tests/fuzz/inputs.tar.gz";
  ASSERT_EQ(Process({"tar", "-xf", archive, "-C", folder.path()}).wait(), 0);
  for (const FuzzTarget& target : fuzz_targets()) {
    int accepted = 0;
    int refused = 0;
    for (const auto& file : std::filesystem::directory_iterator(folder.path() / target.name)) {
      EXPECT_NO_THROW(++(target.run(read_file(file, 1 << 20)) ? accepted : refused)) << file.path();
    }
    EXPECT_GT(accepted, 0) << target.name;
    EXPECT_GT(refused, 0) << target.name;
  }
}

}  // namespace
}  // namespace sidelong
