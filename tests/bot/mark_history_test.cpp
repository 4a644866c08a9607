#include "shared/bot/mark_history.hpp"

#include <iterator>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "shared/math/random.hpp"
#include "tests/support/ascii_level.hpp"

namespace sidelong::search {
namespace {

TEST(MarkHistory, RestoresEverySavedVersionWithoutItsCoins) {
  const Level level = ascii_level({"SoEoEE====", "##########"});
  LevelState working;
  MarkHistory history(level, working);
  std::map<MarkHistory::Version, LevelState> copies{{0, {}}};
  Random random{1};
  for (Tick tick = 0; tick < 1000; ++tick) {
    auto [version, copy] = *std::next(copies.begin(), random.between(0, static_cast<int>(copies.size()) - 1));
    history.restore(version);
    ASSERT_EQ(working, copy);
    for (int changes = random.between(0, 3); changes > 0; --changes) {
      const Mark mark{.thing = static_cast<ThingId>(random.between(1, 9)), .made = tick};
      working.set(mark);
      history.note({{.thing = mark.thing}});
      if (level.things[mark.thing].kind != ThingKind::coin) copy.set(mark);
    }
    if (random.between(0, 3) > 0) copies[history.save()] = copy;
  }
}

TEST(MarkHistory, SwitchesBetweenVersionsByChangingOnlyWhatDiffers) {
  const Level level = ascii_level({"S" + std::string(100, 'E'), std::string(101, '#')});
  LevelState working;
  MarkHistory history(level, working);
  std::vector<MarkHistory::Version> versions;
  for (ThingId enemy = 1; enemy <= 100; ++enemy) {
    working.set({.thing = enemy});
    history.note({{.thing = enemy}});
    versions.push_back(history.save());
    history.restore(versions.back());
  }
  EXPECT_EQ(history.restore(versions[99]), 0);
  EXPECT_EQ(history.restore(versions[97]), 2);
}

}  // namespace
}  // namespace sidelong::search
