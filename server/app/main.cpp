#include "server/app/config_file.hpp"
#include "server/app/serve.hpp"
#include "shared/base/text.hpp"
#include "shared/keys/identity_file.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/values.hpp"

namespace sidelong {
namespace {

using Value = const std::string&;

void add_settings(CLI::App& app, ServerSettings& to) {
  add_value(app, "--level", "LEVEL",
            "A file or a level's name; repeat it for a playlist; default: the shipped levels",
            [&](Value level) { to.playlist.push_back({level}); })
      ->take_all();
  for (const Setting& setting : single_settings()) {
    const std::string flag = fmt::format("--{}", setting.name);
    if (setting.kind == Setting::Kind::toggle) {
      app.add_flag_callback(flag, [&] { setting.take(to, "true"); }, setting.help);
    } else {
      add_value(app, flag, setting.placeholder, setting.help, [&](Value value) { setting.take(to, value); });
    }
  }
  app.add_flag_callback("--no-web", [&] { to.web = false; }, "Open no TCP port for the page (the default)");
  add_value(app, "--admin", "KEY", "Let this player give commands in chat; may be repeated", [&](Value key) {
    to.admins.push_back(parse_admin_key(key));
  })->take_all();
}

int run(int argc, char** argv) {
  CLI::App app("Runs a Sidelong game for others to join. Type help for its console's commands.",
               "sidelong-server");
  ServerSettings flags;
  std::optional<std::string> config_file;
  add_value(app, "--config", "F.toml", "Read settings from this file; flags override it",
            [&](Value file) { config_file = file; });
  add_settings(app, flags);
  RunLimits run_limits;
  add_value(app, "--seconds", "S", "Quit after this long",
            [&](Value seconds) { run_limits.seconds = parse_seconds(seconds); });
  add_value(app, "--report", "F.json", "Write tick statistics on quitting",
            [&](Value file) { run_limits.report = file; });
  bool shows_keys = false;
  app.add_flag("--show-keys", shows_keys,
               "Print this user's public keys, as a player and as a server, and quit");
  if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;

  const ServerSettings settings =
      overridden(config_file ? read_config_file(*config_file) : ServerSettings{}, flags);
  if (!shows_keys) return serve(settings, run_limits) ? 0 : failure_status;
  const Folders folders = user_folders(settings.data_dir.value_or(""));
  fmt::print("player {}\nserver {}\n", to_hex(load_identity(folders.data / "player.key").key),
             to_hex(load_identity(folders.data / "server.key").key));
  return 0;
}

}  // namespace
}  // namespace sidelong

int main(int argc, char** argv) { return sidelong::status_of(sidelong::run, argc, argv); }
