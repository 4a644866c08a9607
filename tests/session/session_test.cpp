#include <gmock/gmock.h>

#include "client/session/event_queue.hpp"
#include "client/session/synced_clock.hpp"
#include "shared/protocol/messages.hpp"
#include "tests/simulated_match/simulated_match.hpp"

namespace sidelong {
namespace {

TEST(SyncedClock, HasTheNextTickDueJustWhenItSays) {
  SyncedClock clock(SyncedClock::Keep::ahead);
  clock.add_sample(0.37);
  Time now = 24h;
  clock.advance(now);
  for (int i = 0; i < 1000; ++i) {
    const Tick before = clock.due_tick();
    now += clock.until_next_tick();
    clock.advance(now - 100us);
    ASSERT_EQ(clock.due_tick(), before);
    clock.advance(now);
    ASSERT_EQ(clock.due_tick(), before + 1);
  }
}

TEST(EventQueue, DoesNotHoardEventsWhoseTickIsFarOff) {
  EventQueue feed;
  for (int i = 0; i < 100'000; ++i) feed.add_remote({EventKind::coin, 1, 2000});
  feed.add_remote({EventKind::death, 1, 1000});
  feed.release_until(1000);
  EXPECT_TRUE(feed.take().empty());
  feed.release_until(2000);
  EXPECT_FALSE(feed.take().empty());
}

TEST(Session, LeavesAServerThatChangesARoundUnderIt) {
  const std::map<std::string, std::function<void(Round&)>> changes{
      {"its start", [](Round& round) { round.start += 20; }},
      {"its level", [](Round& round) { ++round.level_hash[0]; }}};
  for (const auto& [what, change] : changes) {
    SimulatedMatch match(playing({"#SL _o#", "#######"}));
    const Session& session = *match.join(1, {}, {.on_recording = [](const Recording&) {}}).session;
    ASSERT_TRUE(match.settle());
    Round round = session.match_state().round;
    change(round);
    match.listener->send(1, Channel::reliable, encode(ServerMessage(round)));
    ASSERT_TRUE(match.run_until([&] { return session.failure().has_value(); }, 1s));
    EXPECT_THAT(session.failure()->text, testing::HasSubstr("a round changed " + what));
  }
}

TEST(RoundRecorder, ARaceThatBotsDroveIsNoBestRun) {
  for (const bool is_automatic : {false, true}) {
    std::optional<ReplaySummary> summary;
    SimulatedMatch match(playing({"#S  G#", "######"}, ModeId::race));
    SessionConfig config{.is_automatic = is_automatic};
    config.on_recording = [&](const Recording& made) { summary = made.summary; };
    match.join(1, {}, config).hold(key::right);
    ASSERT_TRUE(match.run_until([&] { return summary.has_value(); }));
    EXPECT_EQ(summary->own_finish == never, is_automatic);
  }
}

}  // namespace
}  // namespace sidelong
