#include <array>
#include <string_view>
#include <thread>

#include <CLI/CLI.hpp>

#include "client/headless/bot_clients.hpp"
#include "client/report/report.hpp"
#include "shared/base/error.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/values.hpp"
#include "shared/protocol/password.hpp"
#include "shared/protocol/version.hpp"
#include "shared/udp/connector.hpp"

namespace sidelong {
namespace {

// Clients that fall due within this time are updated in one wake-up of the thread.
constexpr std::chrono::milliseconds min_sleep{1};
constexpr std::chrono::milliseconds disconnect_grace{200};
constexpr std::array<std::string_view, 2> behaviours{"wander", "play"};

struct Options {
  std::string server;
  BotClientsConfig bots;
  bool plays = false;
  Strength strength = Strength::hard;
  std::string password_file;
  std::vector<std::string> inputs_files;
  std::string report;
  double seconds = 0;
};

void describe_options(CLI::App& app, Options& options) {
  app.add_option("SERVER", options.server, "HOST:PORT, with /CODE for one of its rooms")->required();
  app.add_option("--clients", options.bots.clients,
                 "How many, each on its own socket; default: one for each --inputs")
      ->check(CLI::Range(1, int{limits::players}));
  app.add_option("--room-size", options.bots.room_size, "Every so many clients make and share a room")
      ->type_name("K")
      ->check(CLI::Range(1, int{limits::players}));
  app.add_option("--seats", options.bots.seats, "Players on each client (default 1)")
      ->check(CLI::Range(1, int{limits::seats}));
  add_value(app, "--behaviour", "wander|play", "Move at random (the default), or try to win",
            [&options](const std::string& text) { options.plays = parse_choice(text, behaviours) == 1; });
  add_value(app, "--strength", "easy|medium|hard", "Of bots that play (default hard)",
            [&options](const std::string& text) { options.strength = parse_strength(text); });
  app.add_option("--inputs", options.inputs_files, "Play this INPUTS file; once a client")
      ->type_name("F")
      ->allow_extra_args(false);
  app.add_option("--seed", options.bots.seed, "For the bots' choices (default 0)");
  app.add_option("--password-file", options.password_file, "A file that holds the server's password");
  add_value(app, "--seconds", "S", "How long to stay", [&options](const std::string& text) {
    options.seconds = parse_seconds(text);
  })->required();
  app.add_option("--report", options.report, "Write each client's seats and counts as JSON on leaving");
  app.add_option("--data-dir", "Taken as by the other programs; bots keep no files");
  app.callback([&] {
    const std::size_t scripted = options.inputs_files.size();
    if (app.count("--clients") == 0) options.bots.clients = scripted;
    if (options.bots.clients == 0) throw CLI::RequiredError("--clients");
    if (scripted > std::min<std::size_t>(options.bots.clients, limits::players))
      throw CLI::ValidationError("--inputs", "it is given more often than there are clients");
  });
}

void run_until(BotClients& bots, const auto& is_over) {
  for (Time now = steady_now(); !is_over(now); now = steady_now()) {
    const Time next = bots.update(now);
    if (next > now) std::this_thread::sleep_for(std::max(next, now + min_sleep) - steady_now());
  }
}

int play(Options options) {
  allow_many_sockets();  // each client has one
  const StopSignals signals;
  const Invitation invitation = parse_invitation(options.server, default_port);
  const Address& address = invitation.server;
  BotClientsConfig& config = options.bots;
  config.room = invitation.room;
  if (config.room_size > 0 && !config.room.empty())
    throw Error("--room-size makes new rooms; leave the code out of the address");
  config.connector = [&address] { return connector_to(address, make_identity())(); };
  config.server_label = to_string(address);
  if (!options.password_file.empty()) config.password = read_password(options.password_file);
  if (options.plays) config.strength = options.strength;
  config.inputs = read_inputs(options.inputs_files);
  config.on_failure = print_error;

  const Time end = steady_now() + from_seconds(options.seconds);
  BotClients bots(std::move(config), steady_now());
  run_until(bots, [&](Time now) { return now >= end || bots.have_all_failed() || signals.are_pending(); });
  bots.leave();
  const Time gone = steady_now() + disconnect_grace;
  run_until(bots, [&](Time now) { return now >= gone; });
  if (!options.report.empty()) write_file(options.report, bytes_of(format_reports(bots.reports())));
  return bots.has_any_failed() ? failure_status : 0;
}

int run(int argc, char** argv) {
  CLI::App app("Joins a Sidelong server with headless clients played by bots.", "sidelong-bots");
  Options options;
  describe_options(app, options);
  if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;
  return play(std::move(options));
}

}  // namespace
}  // namespace sidelong

int main(int argc, char** argv) { return sidelong::status_of(sidelong::run, argc, argv); }
