#include <charconv>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "server/app/config_file.hpp"
#include "server/app/serve.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/program/command_line.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {
namespace {

constexpr double most_seconds = 1e9;

// `take` gets each value, and throws Error for a bad one.
CLI::Option* add_value(CLI::App& app, const std::string& flag, const char* placeholder, const char* help,
                       const std::function<void(const std::string&)>& take) {
  const auto take_all = [=](const CLI::results_t& values) {
    try {
      std::ranges::for_each(values, take);
    } catch (const Error& error) {
      throw CLI::ValidationError(flag, error.what());
    }
    return true;
  };
  return app.add_option(flag, take_all, help)->type_name(placeholder)->take_last();
}

template <typename Number>
void add_number(CLI::App& app, const char* flag, const char* help, std::optional<Number>& to,
                std::size_t least, std::size_t most) {
  add_value(app, flag, "N", help, [&to, least, most](const std::string& text) {
    std::size_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc{} || *end != '\0' || number < least || number > most) {
      throw Error("\"{}\" is not a whole number from {} to {}", text, least, most);
    }
    to = static_cast<Number>(number);
  });
}

void add_settings(CLI::App& app, ServerSettings& to) {
  using Text = const std::string&;
  add_value(app, "--bind", "ADDR", "The IPv4 address to listen on; default: all",
            [&](Text text) { to.bind = text; });
  add_number(app, "--port", "The UDP port; default: 7440; 0 takes any free one", to.port, 0, UINT16_MAX);
  add_value(app, "--level", "LEVEL",
            "A file or a level's name; repeat it for a playlist; default: the shipped levels",
            [&](Text text) { to.playlist.push_back({text}); })
      ->take_all();
  add_value(app, "--mode", "MODE", "coop, race or rush; default: each level's own",
            [&](Text text) { to.mode = parse_mode(text); });
  add_value(app, "--rows", "ORDER", "top-first or bottom-first, for grid files",
            [&](Text text) { to.rows = parse_rows(text); });
  add_value(app, "--name", "NAME", "What players see the server as", [&](Text text) { to.name = text; });
  add_number(app, "--max-players", "Seats in all; default: 64", to.max_players, 1, limits::players);
  add_number(app, "--max-per-address",
             "Connections from one address; default: 32, and any number on loopback", to.max_per_address, 1,
             most_per_address);
  add_number(app, "--bots", "Bots that play while somebody is there", to.bots, 0, limits::players);
  add_value(app, "--bot-strength", "HOW", "easy, medium or hard",
            [&](Text text) { to.bot_strength = parse_strength(text); });
  add_value(app, "--password-file", "F", "Ask for the password on this file's first line",
            [&](Text text) { to.password_file = text; });
  add_value(app, "--admin", "KEY", "Let this player give commands in chat; may be repeated", [&](Text text) {
    to.admins.push_back(parse_admin_key(text));
  })->take_all();
  add_value(app, "--http", "ADDR:PORT", "Serve /healthz, /status.json and /metrics",
            [&](Text text) { to.http = parse_http_address(text); });
  add_value(app, "--record", "F", "Save the first round as the replay F, and the next as F-2 and so on",
            [&](Text text) { to.record = text; });
  add_value(app, "--data-dir", "DIR", "Keep the key, records and own levels here",
            [&](Text text) { to.data_dir = text; });
  app.add_flag_callback(
      "--forward-port", [&] { to.forward_port = true; }, "Ask the router to forward the port");
  app.add_flag_callback("--agones", [&] { to.agones = true; }, "Report to the Agones sidecar");
  add_number(app, "--agones-empty-seconds", "End when allocated and empty for this long; default: 120",
             to.agones_empty_seconds, 1, most_empty_seconds);
}

int run(int argc, char** argv) {
  CLI::App app("Runs a Sidelong game for others to join. Type help for its console's commands.",
               "sidelong-server");
  ServerSettings flags;
  std::optional<std::string> config_file;
  add_value(app, "--config", "F.toml", "Read settings from this file; flags override it",
            [&](const std::string& text) { config_file = text; });
  add_settings(app, flags);
  Shift shift;
  add_value(app, "--seconds", "S", "Quit after this long", [&](const std::string& text) {
    double seconds = -1;
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), seconds).ptr;
    const bool is_in_range = seconds >= 0 && seconds <= most_seconds;
    if (*end != '\0' || !is_in_range) throw Error("\"{}\" is not a number of seconds", text);
    shift.seconds = seconds;
  });
  add_value(app, "--report", "F.json", "Write tick statistics on quitting",
            [&](const std::string& text) { shift.report = text; });
  bool shows_keys = false;
  app.add_flag("--show-keys", shows_keys,
               "Print this user's public keys, as a player and as a server, and quit");
  if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;

  const ServerSettings settings =
      overridden(config_file ? read_config_file(*config_file) : ServerSettings{}, flags);
  if (!shows_keys) return serve(settings, shift) ? 0 : failure_status;
  const Folders folders = user_folders(settings.data_dir.value_or(""));
  fmt::print("player {}\nserver {}\n", to_hex(player_identity(folders).key),
             to_hex(server_identity(folders).key));
  return 0;
}

}  // namespace
}  // namespace sidelong

int main(int argc, char** argv) { return sidelong::status_of(sidelong::run, argc, argv); }
