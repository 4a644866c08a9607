#include "client/app/options.hpp"

#include <charconv>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/program/command_line.hpp"

namespace sidelong {
namespace {

constexpr int least_side = 160;
constexpr int most_side = 8192;
constexpr std::size_t most_bots = 60;

template <typename Target, typename Value>
void add_choice(CLI::App& command, const char* flag, Target& target,
                const std::vector<std::pair<std::string, Value>>& choices, const char* purpose) {
  std::vector<std::string> names(choices.size());
  std::ranges::transform(choices, names.begin(), &std::pair<std::string, Value>::first);
  const auto set = [&target, choices](const std::string& name) {
    target = std::ranges::find(choices, name, &std::pair<std::string, Value>::first)->second;
  };
  command.add_option(flag)
      ->description(purpose)
      ->type_name(fmt::format("{}", fmt::join(names, "|")))
      ->check(CLI::IsMember(names).description(""))
      ->each(set);
}

void check_number(const char* flag, double number, double least, double most) {
  if (number >= least && number <= most) return;
  throw CLI::ValidationError(flag, fmt::format("give a number from {:.0f} to {:.0f}", least, most));
}

Cell parse_size(const std::string& text) {
  Cell size;
  const char* end = text.data() + text.size();
  const char* cross = std::from_chars(text.data(), end, size.x).ptr;
  const bool is_whole =
      (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.y).ptr == end;
  if (!is_whole || std::min(size.x, size.y) < least_side || std::max(size.x, size.y) > most_side) {
    throw CLI::ValidationError(
        "--size", fmt::format("give WxH such as 1280x720, each from {} to {}", least_side, most_side));
  }
  return size;
}

void add_window_options(CLI::App& command, Options& options) {
  Wishes& wishes = options.wishes;
  command
      .add_option_function<std::string>(
          "--size", [&](const std::string& text) { options.size = parse_size(text); },
          "The window's size (default 1280x720)")
      ->type_name("WxH");
  command.add_flag_callback("--fullscreen", [&] { wishes.fullscreen = true; }, "Fill the screen");
  command.add_flag_callback(
      "--no-vsync", [&] { options.no_vsync = true; }, "No vsync, and no frame cap either");
  add_choice<std::optional<Split>, Split>(
      command, "--split", wishes.split, {{"side-by-side", Split::side_by_side}, {"stacked", Split::stacked}},
      "How two views share the window");
  add_choice<ViewMode, ViewMode>(
      command, "--view", wishes.view,
      {{"follow", ViewMode::follow}, {"fit", ViewMode::fit}, {"stretch", ViewMode::stretch}},
      "Follow the player, or show the whole map");
  command.add_option("--rotate", wishes.rotate_degrees, "Turn the views anticlockwise")->type_name("DEGREES");
  command.add_option("--seconds", options.seconds, "Quit after this long")->type_name("S");
  command.add_option("--screenshot", options.screenshot, "Save the last frame on quitting")
      ->type_name("F.png");
  command.add_option("--report", options.report, "Write the seats and counts on quitting")
      ->type_name("F.json");
  command.add_option("--data-dir", options.data_dir, "Keep all files here, not in the XDG folders")
      ->type_name("DIR");
}

CLI::Option* add_players(CLI::App& command, Options& options, const char* count_purpose,
                         const char* name_purpose) {
  command.add_option("--name", options.wishes.names, name_purpose)
      ->type_name("NAME")
      ->allow_extra_args(false);
  return command.add_option("--players", options.company.players, count_purpose)
      ->check(CLI::Range(1, int{limits::seats}).description(""))
      ->type_name("1..4");
}

void add_seat_options(CLI::App& command, Options& options) {
  CLI::Option* players =
      add_players(command, options, "Seat so many players and start at once", "A seat's name; once a seat");
  CLI::Option* autoplay =
      command.add_flag("--autoplay", options.wishes.autoplay, "Bots drive the local seats");
  command.add_flag("--spectate", options.company.spectates, "Take no seat, and follow other players")
      ->excludes(players, autoplay);
  command
      .add_option("--save-inputs", options.save_inputs,
                  "Write seat 1's keys on quitting, as proof of a level")
      ->type_name("F");
}

void add_level_options(CLI::App& command, ServerPlan& plan) {
  command.add_option("--level", plan.levels, "A path or a level's name; repeat it for a playlist")
      ->type_name("LEVEL")
      ->allow_extra_args(false);
  add_choice<RowOrder, RowOrder>(
      command, "--rows", plan.rows,
      {{"top-first", RowOrder::top_first}, {"bottom-first", RowOrder::bottom_first}},
      "Which row a grid file starts with");
  std::vector<std::pair<std::string, ModeId>> modes;
  modes.reserve(all_modes.size());
  for (const ModeId mode : all_modes) modes.emplace_back(mode_of(mode).name, mode);
  add_choice(command, "--mode", plan.mode, modes, "Default: the level's own");
  command.add_option("--bots", plan.bots, "Rivals that the server plays")
      ->check(CLI::Range(0, int{most_bots}).description(""))
      ->type_name("N");
  add_choice<Strength, Strength>(
      command, "--bot-strength", plan.strength,
      {{"easy", Strength::easy}, {"medium", Strength::medium}, {"hard", Strength::hard}}, "Default: medium");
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
    command->add_option("--bind", options.wishes.bind, "The address to host on (default: all)")
        ->type_name("ADDR");
  }
  for (CLI::App* command : {&host, &join}) {
    command->add_option("--password-file", options.password_file, "A file that holds the game's password")
        ->type_name("F");
  }
  host.add_option("--port", options.port, fmt::format("The UDP port (default {}; 0 for any)", default_port));
  host.add_option("--server-name", options.server_name, "What others see in their list")->type_name("NAME");
  host.add_flag("--forward-port", options.forwards_port, "Ask the router, by UPnP, to forward the port");
  join.add_option("SERVER", options.target, "HOST or HOST:PORT")->required();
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
    check_number("--rotate", options.wishes.rotate_degrees, -3600, 3600);
    check_number("--seconds", options.seconds.value_or(0), 0, 1e9);
    const std::size_t names = options.wishes.names.size();
    if (options.wishes.autoplay && options.company.players == 0)
      options.company.players = std::clamp<std::size_t>(names, 1, limits::seats);
    if (names > (options.company.players > 0 ? options.company.players : limits::seats)) {
      throw CLI::ValidationError("--name", "there are more names than players");
    }
  });
  if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;
  return options;
}

}  // namespace sidelong
