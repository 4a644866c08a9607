#include "server/app/agones.hpp"

#include <condition_variable>

#include <nlohmann/json.hpp>

#include "server/http/http.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

constexpr std::uint16_t default_sidecar_port = 9358;
constexpr std::chrono::seconds report_interval{1};
constexpr int shutdown_tries = 3;

Address sidecar_address() {
  const char* const port = std::getenv("AGONES_SDK_HTTP_PORT");
  try {
    return parse_address(port ? fmt::format("localhost:{}", port) : "localhost", default_sidecar_port);
  } catch (const Error& error) {
    throw Error("AGONES_SDK_HTTP_PORT: {}", error.what());
  }
}

class Sidecar {
 public:
  Sidecar(const Address& address, LineWriter warn) : address_(address), warn_(std::move(warn)) {}

  bool post(const char* path) {
    const auto result = http_request(
        address_,
        {.method = "POST", .path = path, .headers = {{"content-type", "application/json"}}, .body = "{}"},
        report_interval);
    const bool worked = result && result->status == 200;
    if (!worked && was_working_) {
      warn_(fmt::format("the Agones sidecar at {} did not take {}; trying again", to_string(address_), path));
    }
    return was_working_ = worked;
  }

  bool reports_allocated() {
    const auto result = http_request(address_, {.path = "/gameserver"}, report_interval);
    if (!result) return false;
    const nlohmann::json answer = nlohmann::json::parse(*result->body, nullptr, false);
    const nlohmann::json::json_pointer state("/status/state");
    return answer.contains(state) && answer.at(state) == "Allocated";
  }

 private:
  Address address_;
  LineWriter warn_;
  bool was_working_ = true;
};

}  // namespace

AgonesReporter::AgonesReporter(Server& server, Time max_empty, Log log)
    : server_(server),
      max_empty_(max_empty),
      log_(std::move(log)),
      sidecar_(sidecar_address()),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void AgonesReporter::run(const std::stop_token& stop) {
  Sidecar sidecar(sidecar_, log_.warn);
  bool is_ready = false;
  bool is_allocated = false;
  Time empty_since = steady_now();
  std::mutex mutex;
  std::condition_variable_any sleeper;
  for (std::unique_lock lock(mutex); !stop.stop_requested();
       sleeper.wait_for(lock, stop, report_interval, [] { return false; })) {
    if (!server_.is_healthy()) continue;
    if (!is_ready) {
      is_ready = sidecar.post("/ready");
      if (!is_ready) continue;
      log_.info("told Agones: ready");
    }
    sidecar.post("/health");
    const ServerStatus status = server_.status();
    if (!is_allocated || status.totals.people > 0 || status.rooms > 0) empty_since = steady_now();
    if (!is_allocated) {
      // Either a matchmaker has allocated it, or a player has come by its address.
      is_allocated = sidecar.reports_allocated() ||
                     (status.peak_players + status.peak_rooms > 0 && sidecar.post("/allocate"));
      if (is_allocated) log_.info("allocated in Agones");
    }
    if (is_allocated && steady_now() - empty_since >= max_empty_) is_finished_ = true;
  }
  for (int tries = 0; tries < shutdown_tries; ++tries) {
    if (sidecar.post("/shutdown")) return log_.info("told Agones: shutdown");
  }
}

}  // namespace sidelong
