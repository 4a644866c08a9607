#include "server/run/server.hpp"

#include <set>

#include <gmock/gmock.h>

#include "server/run/worker_pool.hpp"
#include "shared/sim/mode.hpp"
#include "shared/udp/connector.hpp"
#include "tests/run/visitor.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"

namespace sidelong {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::size_t open_sockets() {
  std::error_code ignored;
  return std::ranges::count_if(std::filesystem::directory_iterator("/proc/self/fd"), [&](const auto& entry) {
    return read_symlink(entry.path(), ignored).string().starts_with("socket:");
  });
}

class ServerOfARoom : public testing::Test {
 protected:
  ServerConfig config(const std::optional<Listening>& listening = {}) const {
    return {.playlist = load_playlist({{file.string()}}, {}),
            .listening = listening,
            .folders = user_folders(folder.path())};
  }

  // Levels load on other threads, so this waits in real time too.
  bool tick_until(Server& server, Visitor& visitor, const std::function<bool()>& holds) {
    return eventually([&] {
      for (int tick = 0; tick < 10 && !holds(); ++tick, now += 16667us) {
        visitor.update(now);
        server.tick(now);
      }
      return holds();
    });
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.write("room.txt", room_file(20));
  Time now{};
};

TEST_F(ServerOfARoom, ALocalGameKnowsItsPlayersKeyAndOpensNoSocket) {
  const std::size_t sockets_before = open_sockets();
  Server server(config());
  const Identity identity = make_identity();
  Visitor ada(visit(server.connector(identity), "Ada"), now);
  ASSERT_TRUE(tick_until(server, ada, [&] { return ada.is_playing(); }));
  EXPECT_EQ(server.host()->status().seats.at(0).peer.key, identity.key);
  EXPECT_EQ(open_sockets(), sockets_before);
}

TEST_F(ServerOfARoom, ALevelPickedLaterIsWatchedToo) {
  Server server(config());
  Visitor ada(visit(server.connector(make_identity()), "Ada"), now);
  const auto plays_width = [&](int width) {
    return tick_until(server, ada, [&] { return ada.is_playing() && ada.session.level()->width() == width; });
  };
  server.play({folder.write("picked.txt", room_file(21)).string()});
  ASSERT_TRUE(plays_width(21));
  folder.write("picked.txt", room_file(22));
  EXPECT_TRUE(plays_width(22));
  server.host()->command("level " + folder.write("ordered.txt", room_file(23)).string());
  ASSERT_TRUE(plays_width(23));
  folder.write("ordered.txt", room_file(24));
  EXPECT_TRUE(plays_width(24));
}

TEST_F(ServerOfARoom, ASaveThatLoadsButCannotBePlayedKeepsTheOldLevel) {
  Server server(config());
  Visitor ada(visit(server.connector(make_identity()), "Ada"), now);
  ASSERT_TRUE(tick_until(server, ada, [&] { return ada.is_playing(); }));
  folder.write("room.txt", "Width 2\nHeight 2\n0 4\n1 1\n");
  ASSERT_TRUE(tick_until(server, ada, [&] { return ada.has_read("spawn"); }));
  EXPECT_EQ(ada.session.level()->width(), 20);
}

TEST_F(ServerOfARoom, AHostedGameGoesOnWhileItsWindowStallsAndSaysGoodbye) {
  Server server(config(Listening{"127.0.0.1", 0}));
  Visitor host(visit(server.connector(make_identity()), "Host"));
  Visitor guest(visit(connector_to(server.address(), make_identity()), "Guest"));
  ASSERT_TRUE(play_until({&host, &guest}, [&] { return host.is_playing() && guest.is_playing(); }));
  const std::uint64_t before = guest.session.report().snapshots;
  ASSERT_TRUE(play_until({&guest}, [&] { return guest.session.report().snapshots > before + 15; }));
  EXPECT_GE(server.statistics().ticks(), 30);
  EXPECT_TRUE(server.is_healthy());
  server.stop();
  ASSERT_TRUE(play_until({&guest}, [&] { return guest.has_ended(); }));
  EXPECT_EQ(guest.session.failure()->kind, Failure::Kind::server_closed);
}

TEST(Playlist, WithNoNamesHoldsTheShippedLevelsThatOfferTheMode) {
  const Playlist all = load_playlist({}, RowOrder::top_first, std::nullopt, {});
  ASSERT_EQ(all.stages.size(), shipped_levels().size());
  for (const Stage& stage : all.stages) EXPECT_EQ(stage.mode, default_mode(*stage.level));
  const Playlist rush = load_playlist({}, RowOrder::top_first, ModeId::rush, {});
  EXPECT_THAT(rush.stages, testing::Each(testing::Field(&Stage::mode, ModeId::rush)));
  EXPECT_EQ(rush.stages.size(), std::ranges::count_if(all.stages, [](const Stage& stage) {
              return std::ranges::count(offered_modes(*stage.level), ModeId::rush) > 0;
            }));
}

TEST_F(ServerOfARoom, APlaylistNamesALevelThatCannotBePlayedInItsMode) {
  EXPECT_THAT([&] { load_playlist({file.string()}, RowOrder::top_first, ModeId::race, {}); },
              testing::ThrowsMessage<Error>(testing::AllOf(HasSubstr("room.txt"), HasSubstr("goal"))));
}

TEST(WorkerPool, RunsEachJobOnceAndAddsThreadsOnlyForHeavyWork) {
  const auto threads_used = [](Time work_per_thread) {
    WorkerPool pool(3, work_per_thread);
    std::set<std::thread::id> threads;
    for (int call = 0; call < 20; ++call) {
      std::vector<std::vector<std::thread::id>> runs(12);
      pool.for_each(runs.size(), [&](std::size_t index) {
        std::this_thread::sleep_for(2ms);
        runs[index].push_back(std::this_thread::get_id());
      });
      EXPECT_THAT(runs, testing::Each(testing::SizeIs(1)));
      for (const auto& run : runs) threads.insert(run.begin(), run.end());
    }
    return threads.size();
  };
  EXPECT_EQ(threads_used(1h), 1U);
  EXPECT_EQ(threads_used(1ms), 3U);
}

TEST(TickStatistics, QuantilesAreAtMostAThirtySecondTooHigh) {
  TickStatistics ticks;
  EXPECT_EQ(ticks.quantile(0.5), Time{});
  for (int duration = 1; duration <= 100'000; ++duration) ticks.add(Time(duration), duration > 99'000);
  for (const double fraction : {0.0001, 0.00064, 0.01, 0.5, 0.99, 1.0}) {
    const double exact = std::round(fraction * 100'000);
    EXPECT_THAT(ticks.quantile(fraction).count(),
                testing::AllOf(testing::Ge(exact), testing::Le(exact * 33 / 32)));
  }
  EXPECT_EQ(ticks.late_ticks(), 1000);
  ticks.add(24h, true);
  EXPECT_GT(ticks.quantile(1), 1min);
}

}  // namespace
}  // namespace sidelong
