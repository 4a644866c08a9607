#include <nlohmann/json.hpp>

#include "server/http/http.hpp"
#include "tests/server_app/running_server.hpp"

namespace sidelong {
namespace {

using testing::HasSubstr;
using testing::Not;

HttpResponse get(std::uint16_t port, const char* path) {
  return http_request({"127.0.0.1", port}, {.path = path}, std::chrono::minutes(1)).value();
}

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

  EXPECT_EQ(get(port, "/healthz").status, 200);
  EXPECT_EQ(get(port, "/server.key").status, 404);
  EXPECT_EQ(http_request({"127.0.0.1", port}, {.method = "POST", .path = "/healthz", .body = "x"},
                         std::chrono::minutes(1))
                .value()
                .status,
            405);
  const std::string json = *get(port, "/status.json").body;
  EXPECT_EQ(nlohmann::json::parse(json).at("players").at(0).at("name"), name);
  EXPECT_THAT(json, Not(HasSubstr("127.0.0.1")));
  EXPECT_THAT(*get(port, "/metrics").body,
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
  const std::uint16_t port = server.port_after("http://127.0.0.1:");
  const auto maker = [&](const std::string& name, bool is_listed) {
    SessionConfig config = server.visit_as(name);
    config.room = RoomRequest{.is_listed = is_listed};
    return config;
  };
  Visitor hidden(maker("Ada", false));
  Visitor listed(maker("Bo", true));
  ASSERT_TRUE(play_until({&hidden, &listed}, [&] { return hidden.is_playing() && listed.is_playing(); }));
  const std::string json = *get(port, "/status.json").body;
  const std::string metrics = *get(port, "/metrics").body;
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
  Words environment() const { return {fmt::format("AGONES_SDK_HTTP_PORT={}", http_.port())}; }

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
  HttpResponse answer(const HttpRequest& request) {
    const std::scoped_lock lock(mutex_);
    if (request.method == "GET" && request.path == "/gameserver")
      return {200, nlohmann::json{{"status", {{"state", state_}}}}.dump(), "application/json"};
    if (request.method != "POST" || request.body != "{}" ||
        request.headers.get("content-type") != "application/json")
      return {400};
    if (state_.empty()) return {503};
    calls_.push_back(request.path);
    return {200};
  }

  std::mutex mutex_;
  std::string state_;
  Words calls_;
  HttpServer http_{{*parse_ip("127.0.0.1"), 0, std::bind_front(&MockSidecar::answer, this)}};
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
