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

}  // namespace
}  // namespace sidelong
