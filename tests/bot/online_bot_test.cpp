#include <gtest/gtest.h>

#include "tests/bot/courses.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

TEST(OnlineBot, FinishesAPinRaceThoughTheServerKeepsCorrectingIt) {
  SimulatedMatch table({.playlist = {stage_of(courses::long_race(300, 20, true), ModeId::race)}});
  TestClient& guest = table.join(1, dreadful_link);
  const std::unique_ptr<Bot> bot = make_playing_bot(Strength::hard, 1);
  guest.keys = [&](std::size_t, const Observation& now) { return bot->decide(now, Bot::effort_per_tick); };
  ASSERT_TRUE(table.settle());
  // Outages make the server miss keys that the bot has already acted on.
  for (int outage = 0; outage < 5; ++outage) {
    table.run(3s);
    table.network.set_faults(guest.address, {.loss = 1});
    table.run(600ms);
    table.network.set_faults(guest.address, dreadful_link);
  }
  EXPECT_TRUE(table.run_until([&] { return table.truth(guest.id()).status == Status::finished; }, 90s));
  EXPECT_GT(guest.session->report().corrections, 0);
}

}  // namespace
}  // namespace sidelong
