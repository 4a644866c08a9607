#include <httplib.h>
#include <nlohmann/json.hpp>

#include "tests/server_app/running_server.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(StatusPages, ShowTheMatchWithUsersTextAsText) {
  const std::string name = R"("},\<b>{}%n 李)";
  RunningServer server({"--http", "127.0.0.1:0", "--name", "a\"b\\c\nevil 1"});
  const std::uint16_t port = server.port_after("http://127.0.0.1:");
  Visitor visitor(server.visit_as(name));
  ASSERT_TRUE(joins(visitor));
  visitor.session.say("\x1B[2J{}\nforged line");
  ASSERT_TRUE(play_until({&visitor}, [&] { return server.has_logged("forged line"); }));
  EXPECT_THAT(server.process.out(),
              testing::AllOf(HasSubstr(name), Not(HasSubstr("\x1B")), Not(HasSubstr("\nforged"))));

  httplib::Client client("127.0.0.1", port);
  const auto get = [&](const char* path) {
    const httplib::Result result = client.Get(path);
    return result ? *result : httplib::Response{};
  };
  EXPECT_EQ(get("/healthz").status, 200);
  EXPECT_EQ(get("/server.key").status, 404);
  const std::string json = get("/status.json").body;
  EXPECT_EQ(nlohmann::json::parse(json).at("players").at(0).at("name"), name);
  EXPECT_THAT(json, Not(HasSubstr("127.0.0.1")));
  EXPECT_THAT(get("/metrics").body,
              testing::AllOf(HasSubstr(R"(name="a\"b\\c evil 1",level="Room",mode="coop"} 1)"),
                             HasSubstr("\nsidelong_players 1\n")));

  Process second({"sidelong-server", "--bind", "127.0.0.1", "--port", "0", "--seconds", "1", "--http",
                  fmt::format("127.0.0.1:{}", port)});
  EXPECT_EQ(second.wait(), 1);
  EXPECT_THAT(second.err(), HasSubstr("in use"));
}

TEST(StatusPages, CountAllRoomsAndShowOnlyTheListedOnes) {
  const ScratchFolder folder;
  const std::string report = folder.path() / "report.json";
  RunningServer server({"--http", "127.0.0.1:0", "--rooms", "5", "--report", report});
  httplib::Client client("127.0.0.1", server.port_after("http://127.0.0.1:"));
  const auto maker = [&](const std::string& name, bool is_listed) {
    SessionConfig config = server.visit_as(name);
    config.room = RoomRequest{.is_listed = is_listed};
    return config;
  };
  Visitor hidden(maker("Ada", false));
  Visitor listed(maker("Bo", true));
  ASSERT_TRUE(play_until({&hidden, &listed}, [&] { return hidden.is_playing() && listed.is_playing(); }));
  const std::string json = client.Get("/status.json")->body;
  const std::string metrics = client.Get("/metrics")->body;
  const nlohmann::json status = nlohmann::json::parse(json);
  EXPECT_EQ(status.at("rooms"), 2);
  EXPECT_EQ(status.at("connections"), 2);
  EXPECT_EQ(status.at("listed_rooms").at(0).at("code"), listed.session.room()->code);
  EXPECT_THAT(json + metrics,
              testing::AllOf(Not(HasSubstr(hidden.session.room()->code)), Not(HasSubstr("Ada"))));
  EXPECT_THAT(metrics,
              testing::AllOf(HasSubstr("\nsidelong_players 2\n"), HasSubstr("\nsidelong_rooms 2\n")));
  server.process.type("quit\n");
  ASSERT_EQ(server.process.wait(), 0);
  const nlohmann::json written = nlohmann::json::parse(read_file(report, 1 << 20));
  EXPECT_EQ(written.at("peak_rooms"), 2);
  EXPECT_EQ(written.at("peak_players"), 2);
}

// Stands in for Agones's sidecar. Until it is given a state, it fails every call.
class MockSidecar {
 public:
  MockSidecar() : port_(http_.bind_to_any_port("127.0.0.1")) {
    http_.Post("/.*", [this](const httplib::Request& request, httplib::Response& response) {
      const std::scoped_lock lock(mutex_);
      const bool is_proper =
          request.body == "{}" && request.get_header_value("Content-Type") == "application/json";
      response.status = !is_proper ? 400 : state_.empty() ? 503 : 200;
      if (response.status == 200) calls_.push_back(request.path);
    });
    http_.Get("/gameserver", [this](const httplib::Request&, httplib::Response& response) {
      const std::scoped_lock lock(mutex_);
      response.set_content(nlohmann::json{{"status", {{"state", state_}}}}.dump(), "application/json");
    });
    thread_ = std::jthread([this] { http_.listen_after_bind(); });
    while (!http_.is_running()) std::this_thread::yield();
  }
  ~MockSidecar() { http_.stop(); }

  Words environment() const { return {fmt::format("AGONES_SDK_HTTP_PORT={}", port_)}; }

  void set_state(const std::string& state) {
    const std::scoped_lock lock(mutex_);
    state_ = state;
  }

  std::ptrdiff_t count(const char* path) {
    const std::scoped_lock lock(mutex_);
    return std::ranges::count(calls_, path);
  }

  Words calls_but_health() {
    const std::scoped_lock lock(mutex_);
    Words calls = calls_;
    std::erase(calls, "/health");
    return calls;
  }

 private:
  httplib::Server http_;
  int port_;
  std::mutex mutex_;
  std::string state_;
  Words calls_;
  std::jthread thread_;
};

TEST(Agones, HearsReadyHealthAllocatedAndShutdownThoughItStartsLate) {
  MockSidecar sidecar;
  RunningServer server({"--agones", "--agones-empty-seconds", "1"}, sidecar.environment());
  ASSERT_TRUE(server.process.wait_for("trying again"));
  sidecar.set_state("Ready");
  ASSERT_TRUE(play_until({}, [&] { return sidecar.count("/health") >= 3; }));
  EXPECT_EQ(sidecar.calls_but_health(), Words{"/ready"});

  Visitor ada(server.visit_as("Ada"));
  ASSERT_TRUE(play_until({&ada}, [&] { return sidecar.count("/allocate") > 0; }));
  const std::ptrdiff_t beats = sidecar.count("/health");
  ASSERT_TRUE(play_until({&ada}, [&] { return sidecar.count("/health") >= beats + 3; }));
  ada.session.leave();
  ada.update(steady_now());
  EXPECT_EQ(server.process.wait(), 0);
  EXPECT_EQ(sidecar.calls_but_health(), (Words{"/ready", "/allocate", "/shutdown"}));
}

TEST(Agones, AServerWithARoomIsAllocatedAndNotEmpty) {
  MockSidecar sidecar;
  sidecar.set_state("Ready");
  RunningServer server({"--agones", "--agones-empty-seconds", "1", "--rooms", "1"}, sidecar.environment());
  SessionConfig config = server.visit_as("");
  config.seats.clear();
  config.room.emplace();
  Visitor owner(config);
  ASSERT_TRUE(play_until({&owner}, [&] { return sidecar.count("/allocate") > 0; }));
  const std::ptrdiff_t beats = sidecar.count("/health");
  ASSERT_TRUE(play_until({&owner}, [&] { return sidecar.count("/health") >= beats + 3; }));
  server.process.type("close 1\n");
  EXPECT_EQ(server.process.wait(), 0);
}

TEST(Agones, AServerThatIsAllocatedAndNeverVisitedShutsDown) {
  MockSidecar sidecar;
  sidecar.set_state("Allocated");
  RunningServer server({"--agones", "--agones-empty-seconds", "1"}, sidecar.environment());
  EXPECT_EQ(server.process.wait(), 0);
  EXPECT_EQ(sidecar.calls_but_health(), (Words{"/ready", "/shutdown"}));
}

}  // namespace
}  // namespace sidelong
