#include <set>

#include <gtest/gtest.h>

#include "tests/bot/courses.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

TEST(OnlineBot, FinishesAPinRaceThoughTheServerKeepsCorrectingIt) {
  SimulatedMatch sim({.playlist = {stage_of(courses::long_race(300, 20, true), ModeId::race)}});
  TestClient& client = sim.join(1, dreadful_link);
  const std::unique_ptr<Bot> bot = make_playing_bot(Strength::hard, 1);
  client.keys = [&](std::size_t, const Observation& now) { return bot->decide(now, Bot::effort_per_tick); };
  ASSERT_TRUE(sim.settle());
  // Outages make the server miss keys that the bot has already acted on.
  for (int outage = 0; outage < 5; ++outage) {
    sim.run(3s);
    sim.network.set_faults(client.address, {.loss = 1});
    sim.run(600ms);
    sim.network.set_faults(client.address, dreadful_link);
  }
  EXPECT_TRUE(sim.run_until([&] { return sim.truth(client.id()).status == Status::finished; }, 90s));
  EXPECT_GT(client.session->report().corrections, 0);
}

void hand_over(TestClient& client, std::shared_ptr<Bot> bot) {
  client.keys = [bot = std::move(bot)](std::size_t, const Observation& now) {
    return bot->decide(now, Bot::effort_per_tick / 2);
  };
}

TEST(OnlineBot, RidesPlatformsAndOpensDoorsOverABadLink) {
  for (const courses::Course& course : courses::all()) {
    if (course.mode != ModeId::race || !course.make().has_movers()) continue;
    SimulatedMatch sim({.playlist = {stage_of(course.make(), ModeId::race)}});
    TestClient& client = sim.join(1, bad_link);
    hand_over(client, make_playing_bot(Strength::medium, 1));
    ASSERT_TRUE(sim.settle());
    EXPECT_TRUE(sim.run_until([&] { return sim.truth(client.id()).status == Status::finished; }, 60s))
        << course.name;
    EXPECT_EQ(sim.truth(client.id()).score.deaths, 0) << course.name;
  }
}

TEST(OnlineBot, TwoKeepersScoreAndRobEachOtherOverABadLink) {
  SimulatedMatch sim({.playlist = {stage_of(courses::arena(), ModeId::keeper)}});
  for (const int seed : {1, 2}) hand_over(sim.join(1, bad_link), make_playing_bot(Strength::hard, seed));
  ASSERT_TRUE(sim.settle());
  std::set<PlayerId> thieves;
  PlayerId bearer = no_player;
  EXPECT_TRUE(sim.run_until(
      [&] {
        const World& world = sim.host.world();
        const PlayerId now = world.lanterns[0].bearer;
        if (bearer != no_player && now != no_player && now != bearer) thieves.insert(now);
        bearer = now;
        return thieves.size() == 2 && std::ranges::all_of(world.slots, [](const PlayerSlot& slot) {
                 return slot.player.score.coins > 0;
               });
      },
      90s));
}

TEST(ScriptedBot, StartsWhenItsPlayerCanFirstMoveInEachRound) {
  const LevelPtr level = std::make_shared<const Level>(courses::coin_hall(20));
  const Player player;
  const LevelState level_state;
  const std::unique_ptr<Bot> bot = make_scripted_bot({key::left, key::jump, key::right});
  const auto keys_at = [&](std::initializer_list<Tick> ticks) {
    std::vector<Keys> keys;
    for (const Tick tick : ticks)
      keys.push_back(bot->decide({level, ModeId::race, tick, 0, player, level_state}, 0));
    return keys;
  };
  EXPECT_EQ(keys_at({50, 52, 53}), (std::vector<Keys>{key::left, key::right, 0}));
  EXPECT_EQ(keys_at({-2, -1, 0, 1}), (std::vector<Keys>{0, 0, key::left, key::jump}));
}

}  // namespace
}  // namespace sidelong
