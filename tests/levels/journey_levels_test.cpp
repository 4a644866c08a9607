#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "shared/base/error.hpp"
#include "shared/bot/route.hpp"
#include "shared/import/catalogue.hpp"
#include "shared/os/files.hpp"
#include "tests/levels/shipped.hpp"

namespace sidelong {
namespace {

constexpr Tick online_reaction_ticks = 40;

CatalogueEntry entry_of(const std::string& name) {
  for (const CatalogueSection& section : shipped_catalogue()) {
    for (const CatalogueEntry& entry : section.entries) {
      if (entry.file.stem() == name) return entry;
    }
  }
  throw Error("{} is not in the catalogue", name);
}

int deaths_in(const World& world) {
  int deaths = 0;
  for (const PlayerSlot& slot : world.slots) deaths += slot.player.score.deaths;
  return deaths;
}

World play_proof(const std::string& name, const WorldWatcher& watch = {}) {
  return play_together(*load_level(name).level, ModeId::journey, stored_proof(name, ModeId::journey), watch);
}

testing::AssertionResult waypoints_finish(const std::string& name, RouteOptions options,
                                          const std::string& folder = "waypoints") {
  const LoadedLevel loaded = load_level(name);
  options.names = loaded.thing_names;
  const std::filesystem::path file = loaded.files.front().parent_path() / folder / (name + ".txt");
  try {
    const Runs runs = find_route(*loaded.level, ModeId::journey, read_text_file(file, 1 << 20), options);
    if (is_proven(play_together(*loaded.level, ModeId::journey, runs))) return testing::AssertionSuccess();
    return testing::AssertionFailure() << name << ": the waypoints stop short of the goal";
  } catch (const Error& error) {
    return testing::AssertionFailure() << name << ": " << error.what();
  }
}

// The levels of the campaign, by name.
std::vector<std::string> campaign() {
  std::vector<std::string> names;
  for (const CatalogueSection& section : shipped_catalogue()) {
    if (!section.is_world) continue;
    for (const CatalogueEntry& entry : section.entries) names.push_back(entry.file.stem().string());
  }
  return names;
}

// Returns how many cells lanterns' layers carry the players. No layer carries the bearer who moves it.
double cells_ridden(const std::string& name) {
  double cells = 0;
  play_proof(name, [&](const World& world) {
    for (const PlayerSlot& slot : world.slots) {
      const Ride& ride = slot.player.ride;
      const auto [x, y] = ride.carries.front();
      if (ride.is_lantern) cells += std::hypot(x, y) * speed_grain / Fixed::units_per_cell;
    }
  });
  return cells;
}

TEST(Campaign, HasFourWorldsOfFiveOrMoreJourneysEachInItsOwnTheme) {
  std::set<std::string> themes;
  for (const CatalogueSection& section : shipped_catalogue()) {
    if (!section.is_world) continue;
    ASSERT_GE(section.entries.size(), 5) << section.title;
    const std::string theme = load_level(section.entries.front().file).level->theme;
    EXPECT_TRUE(themes.insert(theme).second) << section.title;
    for (const CatalogueEntry& entry : section.entries) {
      const LevelPtr level = load_level(entry.file).level;
      EXPECT_EQ(level->theme, theme) << entry.file;
      EXPECT_EQ(default_mode(*level), ModeId::journey) << entry.file;
      EXPECT_GT(entry.par_ticks, 0) << entry.file;
    }
  }
  EXPECT_EQ(themes.size(), 4);
}

TEST(Campaign, HasARideOnAFriendsLanternInFourteenLevelsOrMore) {
  const auto has_ride = [](const std::string& name) { return cells_ridden(name) >= 20; };
  EXPECT_GE(std::ranges::count_if(campaign(), has_ride), 14);
  EXPECT_FALSE(has_ride("after-you")) << "its carts and lifts are doors";
}

TEST(Campaign, HasProofsThatLastTwentyMinutesOrMore) {
  Tick ticks = 0;
  for (const std::string& name : campaign()) ticks += play_proof(name).tick;
  EXPECT_GE(ticks, 20 * 60 * ticks_per_second);
}

TEST(FirstSteps, LeadsToThePinAndThenALanternAtOnce) {
  Tick pin = never;
  Tick lantern = never;
  play_proof("first-steps", [&](const World& world) {
    if (world.slots.front().player.body.pinned) pin = std::min(pin, world.tick);
    if (world.slots.front().player.grip.bears) lantern = std::min(lantern, world.tick);
  });
  // A learner may take three times as long as the proof, and still meet them in 20 s and in a minute.
  EXPECT_LE(pin, 20 * ticks_per_second / 3);
  EXPECT_LE(lantern, 60 * ticks_per_second / 3);
}

TEST(JourneyLevels, AreFinishedByTheirStoredProofsForTwoWithEveryMedalForTimeAndNoDeaths) {
  for (const std::string& name : offering(ModeId::journey)) {
    const World end = play_proof(name);
    EXPECT_EQ(end.slots.size(), 2) << name;
    EXPECT_EQ(end.outcome, Outcome::won) << name;
    EXPECT_EQ(deaths_in(end), 0) << name;
    const Tick par = entry_of(name).par_ticks;
    EXPECT_TRUE(par == 0 || end.tick <= par) << name << " takes " << end.tick << " ticks";
  }
}

TEST(JourneyLevels, HideThreeTreasuresThatAreNotNeeded) {
  for (const std::string& name : offering(ModeId::journey)) {
    EXPECT_EQ(load_level(name).level->coins.size(), 3) << name;
    int taken = 0;
    for (const PlayerSlot& slot : play_proof(name).slots) taken += slot.player.score.coins;
    EXPECT_LT(taken, 3) << name;
  }
}

// A checkpoint counts only once everybody has touched it, so one that is jumped over costs the whole team.
TEST(JourneyLevels, HaveCheckpointsTooTallToJump) {
  for (const std::string& name : offering(ModeId::journey)) {
    const LevelPtr level = load_level(name).level;
    for (const Thing& thing : level->things) {
      if (thing.kind != ThingKind::checkpoint) continue;
      EXPECT_GE(thing.box.high.y - thing.box.low.y, 4_cells) << name;
    }
  }
}

TEST(JourneyLevels, AllowTheFirstPlayerToBeLateAtEveryStep) {
  for (const std::string& name : offering(ModeId::journey))
    EXPECT_TRUE(waypoints_finish(name, {.late = {online_reaction_ticks, 0}}));
}

TEST(JourneyLevels, AllowTheSecondPlayerToBeLateAtEveryStep) {
  for (const std::string& name : offering(ModeId::journey))
    EXPECT_TRUE(waypoints_finish(name, {.late = {0, online_reaction_ticks}}));
}

TEST(JourneyLevels, CanBeFinishedByFour) {
  for (const std::string& name : offering(ModeId::journey))
    EXPECT_TRUE(waypoints_finish(name, {}, "waypoints/four"));
}

TEST(JourneyLevels, CanBeFinishedAloneUnlessMarkedForTwo) {
  for (const std::string& name : offering(ModeId::journey)) {
    if (entry_of(name).needs_two) continue;
    EXPECT_TRUE(waypoints_finish(name, {.is_alone = true}));
  }
}

}  // namespace
}  // namespace sidelong
