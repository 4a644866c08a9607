#include "client/app/options.hpp"

#include <span>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/base/text.hpp"
#include "shared/import/words.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/values.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

constexpr int min_side = 160;
constexpr int max_side = 8192;
constexpr double max_degrees = 3600;

// Adds a flag for an enum whose values have these names, in order.
template <typename Enum>
void add_choice(CLI::App& command, const char* flag, std::span<const std::string_view> names,
                const char* purpose, auto& target) {
  add_value(
      command, flag, fmt::format("{}", fmt::join(names, "|")), purpose,
      [names, &target](const std::string& text) { target = static_cast<Enum>(parse_choice(text, names)); });
}

Cell parse_size(std::string text) {
  constexpr std::string_view times_sign = "×";
  if (const std::size_t at = text.find(times_sign); at != std::string::npos)
    text.replace(at, times_sign.size(), "x");
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string::npos) throw Error("give WxH, such as 1280x720");
  const auto side = [](const std::string& part) {
    return static_cast<int>(parse_count(part, min_side, max_side));
  };
  return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

double parse_degrees(const std::string& text) {
  const std::optional<double> degrees = number_in(clean_token(text));
  if (!degrees || std::abs(*degrees) > max_degrees)
    throw Error("give a number from -{0} to {0}", max_degrees);
  return *degrees;
}

std::string png_name(const std::string& file) {
  if (!lower_case(file).ends_with(".png")) throw Error("the file's name must end in .png");
  return file;
}

void add_window_options(CLI::App& command, Options& options) {
  using Text = const std::string&;
  LaunchOptions& launch_options = options.launch_options;
  add_value(command, "--size", "WxH", "The window's size (default 1280x720)",
            [&](Text text) { options.size = parse_size(text); });
  command.add_flag_callback("--fullscreen", [&] { launch_options.fullscreen = true; }, "Fill the screen");
  command.add_flag_callback(
      "--no-vsync", [&] { options.no_vsync = true; }, "No vsync, and no frame cap either");
  add_choice<Split>(command, "--split", split_names, "How two views share the window", launch_options.split);
  add_choice<ViewMode>(command, "--view", view_mode_names, "Follow the player, or show the whole map",
                       launch_options.view);
  add_value(command, "--rotate", "DEGREES", "Turn the views anticlockwise",
            [&](Text text) { launch_options.rotate_degrees = parse_degrees(text); });
  add_value(command, "--seconds", "S", "Quit after this long",
            [&](Text text) { options.seconds = parse_seconds(text); });
  add_value(command, "--screenshot", "F.png", "Save the last frame on quitting",
            [&](Text text) { options.screenshot = png_name(text); });
  command.add_option("--report", options.report, "Write the seats and counts on quitting")
      ->type_name("F.json");
  command.add_option("--data-dir", options.data_dir, "Keep all files here, not in the usual folders")
      ->type_name("DIR");
}

CLI::Option* add_players(CLI::App& command, Options& options, const char* count_purpose,
                         const char* name_purpose) {
  command.add_option("--name", options.launch_options.names, name_purpose)
      ->type_name("NAME")
      ->allow_extra_args(false);
  return add_value(command, "--players", "1..4", count_purpose, [&](const std::string& text) {
    options.seating.players = parse_count(text, 1, limits::seats);
  });
}

void add_seat_options(CLI::App& command, Options& options) {
  CLI::Option* players =
      add_players(command, options, "Seat so many players and start at once", "A seat's name; once a seat");
  CLI::Option* autoplay = command.add_flag("--autoplay", options.launch_options.autoplay,
                                           "Bots drive the local seats, and set no records");
  command.add_flag("--spectate", options.seating.spectates, "Take no seat, and follow other players")
      ->excludes(players, autoplay);
  command
      .add_option("--save-inputs", options.save_inputs,
                  "Write a seat's keys on quitting, as proof of a level; once a seat")
      ->type_name("F")
      ->allow_extra_args(false);
}

void add_level_options(CLI::App& command, ServerPlan& plan) {
  using Text = const std::string&;
  command.add_option("--level", plan.levels, "A path or a level's name; repeat it for a playlist")
      ->type_name("LEVEL")
      ->allow_extra_args(false);
  add_value(command, "--rows", "top-first|bottom-first", "Which row a grid file starts with",
            [&](Text text) { plan.rows = parse_rows(text); });
  add_value(command, "--mode", "MODE", mode_choices() + "; default: the level's own",
            [&](Text text) { plan.mode = parse_mode(text); });
  add_value(command, "--bots", "N", "Rivals that the server plays",
            [&](Text text) { plan.bots = parse_count(text, 0, Settings::max_bots); });
  add_value(command, "--bot-strength", "easy|medium|hard", "Default: medium",
            [&](Text text) { plan.strength = parse_strength(text); });
}

void add_web_options(CLI::App& command, WebOptions& web) {
  using Text = const std::string&;
  command.add_flag_callback(
      "--web", [&] { web.is_on = true; }, "Serve the page on TCP (default: if it is built)");
  command.add_flag_callback("--no-web", [&] { web.is_on = false; }, "Open no TCP port");
  add_value(command, "--public-url", "URL", public_url_help,
            [&](Text text) { web.public_url = parse_public_url(text); });
  add_value(command, "--trusted-proxy", "ADDR", trusted_proxy_help,
            [&](Text text) { web.trusted_proxy = parse_proxy(text); });
  add_value(command, "--stun", "HOST:PORT", stun_help, [&](Text text) { web.stun = parse_stun(text); });
}

void add_commands(CLI::App& app, Options& options) {
  const auto add = [&](Options::Command which, const char* name, const char* purpose) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, purpose);
    command.callback([&options, which] { options.command = which; });
    add_window_options(command, options);
    return command;
  };
  CLI::App& local = add(Options::Command::local, "local", "Play in split-screen; opens no socket");
  CLI::App& host = add(Options::Command::host, "host", "Play, and let others join");
  CLI::App& join = add(Options::Command::join, "join", "Play on somebody's server");
  CLI::App& watch = add(Options::Command::watch, "watch", "Watch a replay");
  for (CLI::App* command : {&local, &host, &join}) add_seat_options(*command, options);
  for (CLI::App* command : {&local, &host}) add_level_options(*command, options.plan);
  for (CLI::App* command : {&app, &host}) {
    command->add_option("--bind", options.launch_options.bind, "The address to host on (default: all)")
        ->type_name("ADDR");
    add_web_options(*command, options.web);
  }
  for (CLI::App* command : {&host, &join}) {
    command->add_option("--password-file", options.password_file, "A file that holds the game's password")
        ->type_name("F");
  }
  add_value(host, "--port", "N",
            fmt::format("The UDP port, and the page's TCP port (default {}; 0 for any)", default_port),
            [&](const std::string& text) { options.port = parse_count(text, 0, UINT16_MAX); });
  host.add_option("--server-name", options.server_name, "What others see in their list")->type_name("NAME");
  host.add_flag("--forward-port", options.forwards_port, "Ask the router, by UPnP, to forward the port");
  join.add_option("SERVER", options.target,
                  "HOST, HOST:PORT or [IPV6]:PORT, with /CODE for a room; or a link")
      ->required();
  CLI::Option* new_room =
      join.add_flag("--new-room", options.makes_room, "Make a room on the server, and print its code");
  join.add_flag("--listed", options.lists_room, "Let anybody find the new room")->needs(new_room);
  join.add_flag("--trust-new-key", options.trusts_new_key, "Accept that the server's key has changed");
  watch.add_option("REPLAY", options.target, "A replay file")->required();
  add_players(watch, options, "Show so many players' views", "Show this player's view; once a view");
}

}  // namespace

std::variant<Options, int> parse_options(int argc, const char* const* argv) {
  Options options;
  CLI::App app("A platformer with depth play, for one couch, online or both. With no command: the menu.",
               "sidelong");
  app.require_subcommand(0, 1);
  add_window_options(app, options);
  add_commands(app, options);
  app.callback([&] {
    options.server_name = clean_input(options.server_name);
    // A replay's names are matched as they were stored.
    if (options.command != Options::Command::watch) {
      for (std::string& name : options.launch_options.names) name = clean_input(name);
    }
    if (options.save_inputs.size() > limits::seats)
      throw CLI::ValidationError("--save-inputs", "there are more files than seats");
    const std::size_t names = options.launch_options.names.size();
    if (options.launch_options.autoplay && options.seating.players == 0)
      options.seating.players = std::clamp<std::size_t>(names, 1, limits::seats);
    if (names > (options.seating.players > 0 ? options.seating.players : limits::seats)) {
      throw CLI::ValidationError("--name", "there are more names than players");
    }
  });
  if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;
  return options;
}

}  // namespace sidelong
