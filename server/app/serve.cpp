#include "server/app/serve.hpp"

#include <sstream>

#include "server/app/agones.hpp"
#include "server/app/http_service.hpp"
#include "server/app/round_files.hpp"
#include "server/app/status_pages.hpp"
#include "server/forwarding/port_forwarding.hpp"
#include "server/web/page_files.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/console.hpp"
#include "shared/os/files.hpp"
#include "shared/os/interfaces.hpp"
#include "shared/os/ip_address.hpp"
#include "shared/os/process.hpp"

namespace sidelong {
namespace {

constexpr Time housekeeping_interval = std::chrono::milliseconds(250);

// The optional services beside the game: status pages, Agones and port forwarding.
class Services {
 public:
  Services(const ServerSettings& settings, Server& server, const Log& log) : log_(log) {
    if (settings.http) http_.emplace(*settings.http, server);
    if (settings.agones.value_or(false)) {
      const std::size_t seconds =
          settings.agones_empty_seconds.value_or(AgonesReporter::default_empty_seconds);
      agones_.emplace(server, std::chrono::seconds(seconds), log);
    }
    if (settings.forward_port.value_or(false))
      forwarding_.emplace(server.address().port, settings.web.value_or(false)
                                                     ? PortForwarding::Protocols::udp_and_tcp
                                                     : PortForwarding::Protocols::udp);
    if (http_) log.info(fmt::format("status pages at http://{}/status.json", to_string(http_->address())));
  }

  bool want_shutdown() const { return agones_ && agones_->is_finished(); }

  void log_forwarding_changes() {
    if (!forwarding_) return;
    const PortForwarding::Status status = forwarding_->status();
    if (std::exchange(forwarding_text_, status.text) == status.text) return;
    (status.state == PortForwarding::Status::State::failed ? log_.warn : log_.info)(status.text);
  }

 private:
  Log log_;
  std::optional<HttpService> http_;
  std::optional<AgonesReporter> agones_;
  std::optional<PortForwarding> forwarding_;
  std::string forwarding_text_;
};

void log_link(const Address& address, const ServerSettings& settings, const Log& log) {
  const WebOptions web = web_options_from(settings);
  if (!web.is_on && (settings.public_url || settings.trusted_proxy || settings.stun))
    log.warn("--public-url, --trusted-proxy and --stun do nothing without --web");
  if (!web.is_on.value_or(false)) return;
  if (!has_page(web.folder)) return log.warn(missing_page_advice);
  log.info("friends open " + page_link(web, settings.bind.value_or(""), address));
}

void log_where_to_join(const Server& server, const ServerSettings& settings, const Log& log) {
  const Address& address = server.address();
  log.info(fmt::format("Sidelong {}, server key {}", SIDELONG_VERSION, to_hex(server.key())));
  if (parse_ip(address.host)->is_any()) {
    for (const std::string& own : own_addresses(settings.bind.value_or("").empty() ? "" : address.host)) {
      log.info(fmt::format("players on this network join with: sidelong join {}",
                           to_string(Address{own, address.port})));
    }
    if (!settings.forward_port.value_or(false)) {
      log.info(
          fmt::format("for the internet, forward {} port {} in your router (or try --forward-port) and give "
                      "out your public address",
                      settings.web.value_or(false) ? "UDP and TCP" : "UDP", address.port));
    }
  }
  log_link(address, settings, log);
  log.info(fmt::format("listening on {}", to_string(address)));
}

// Runs one console command. Returns false for quit.
bool run_console_line(const std::string& line, Server& server, const Log& log) {
  const std::string command = lower_case(clean_input(line));
  if (command == "quit") return false;
  std::istringstream answer(server.command(clean_input(line)) + (command == "help" ? "\nquit" : ""));
  for (std::string answer_line; std::getline(answer, answer_line);) log.info(answer_line);
  return true;
}

}  // namespace

bool serve(const ServerSettings& settings, const RunLimits& run_limits) {
  Console console;
  const StopSignals signals;
  const Log log = open_log();
  RoundFiles recordings(settings.record.value_or(""), log.warn);

  ServerConfig config = server_config_from(settings);
  for (const std::string& warning : config.playlist.warnings) log.warn(warning);
  if (clean_input(settings.name.value_or("")).size() > config.host.name.size()) {
    log.warn(fmt::format("the name is cut to {} characters: {}", limits::server_name_characters,
                         config.host.name));
  }
  config.warn = log.warn;
  config.host.log = log.info;
  if (settings.record) {
    config.host.on_recording = [&](std::uint32_t round, const Recording& so_far) {
      recordings.queue(round, so_far.file);
    };
  }
  const std::shared_ptr<WriteFailures> write_failures = config.folders.write_failures;
  Server server(std::move(config));
  Services services(settings, server, log);
  log_where_to_join(server, settings, log);
  if (console.is_terminal()) log.info("type help for commands, or quit");

  const Time end = run_limits.seconds ? steady_now() + from_seconds(*run_limits.seconds) : Time::max();
  for (bool is_running = true; is_running;) {
    for (const std::string& line :
         console.wait_for_lines(std::clamp(end - steady_now(), Time{}, housekeeping_interval))) {
      is_running = is_running && run_console_line(line, server, log);
    }
    recordings.write();
    if (const auto warning = write_failures->take_warning(steady_now())) log.warn(*warning);
    services.log_forwarding_changes();
    is_running = is_running && steady_now() < end && !signals.are_pending() && !server.has_failed() &&
                 !services.want_shutdown();
  }

  log.info("shutting down");
  const std::string report = report_json(server.status(), server.statistics());
  // Players are told first, since a router or sidecar may be slow to answer.
  server.stop();
  recordings.write();
  if (!run_limits.report.empty()) write_file(run_limits.report, bytes_of(report));
  return !server.has_failed() && !recordings.is_failing();
}

}  // namespace sidelong
