#include "client/app/run_game.hpp"

#include "client/app/desktop_platform.hpp"
#include "client/app/game_window.hpp"
#include "client/report/report.hpp"
#include "client/screens/menus/screens.hpp"
#include "client/screens/play/start.hpp"
#include "shared/base/error.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/keys/known_servers.hpp"
#include "shared/os/files.hpp"
#include "shared/os/game_system.hpp"
#include "shared/os/process.hpp"
#include "shared/protocol/password.hpp"

namespace sidelong {
namespace {

void start_command(ScreenStack& stack, const Options& options) {
  const std::string password = options.password_file.empty() ? "" : read_password(options.password_file);
  ServerPlan plan = options.plan;
  switch (options.command) {
    case Options::Command::menu:
      break;
    case Options::Command::local:
      start_own_game(stack, plan, options.seating);
      break;
    case Options::Command::host:
      plan.hosting = {{options.launch_options.bind, options.port},
                      options.server_name.empty() ? stack.settings().server_name : options.server_name,
                      password};
      start_own_game(stack, plan, options.seating);
      stack.game()->server()->forward_port(options.forwards_port);
      break;
    case Options::Command::join: {
      JoinPlan join = plan_to_join(options.target).with_password(password);
      join.prompts_for_password = options.password_file.empty();
      if (options.makes_room && join.room)
        throw Error("--new-room makes a new room; leave the code out of the address");
      if (options.makes_room) join.room = RoomRequest{.is_listed = options.lists_room};
      if (options.trusts_new_key) KnownServers(stack.folders()).forget(join.address);
      start_joining(stack, join, options.seating);
      break;
    }
    case Options::Command::watch:
      stack.push(watch_screen(stack, options.target, options.seating.players, options.launch_options.names));
      break;
  }
}

// Returns whether the room had been made.
bool print_room_code(const Game* game) {
  if (!game || !game->session().room()) return false;
  fmt::print("room code: {0}\nfriends join with: sidelong join {1}/{0}\n", game->session().room()->code,
             game->server_label());
  std::fflush(stdout);
  return true;
}

bool is_still_joining(const ScreenStack& stack) {
  const Game* game = stack.game();
  return game && !game->server() && game->session().state() == SessionState::connecting;
}

}  // namespace

void run_game(const Options& options) {
  prepare_game_environment();
  StopSignals signals;
  const Folders folders = user_folders(options.data_dir);
  DesktopPlatform desktop(folders, options.web);
  ScreenStack stack(desktop, folders, options.launch_options, steady_now());
  stack.push(title_screen());
  // The command starts before the window opens, so that a mistake in it does not flash a window.
  start_command(stack, options);
  GameWindow window(options.size, stack.is_fullscreen(), !options.no_vsync);
  Canvas canvas;

  const Time started = steady_now();
  std::uint64_t frames = 0;
  bool owes_code = options.makes_room;
  for (bool goes_on = true; goes_on; ++frames) {
    const Time now = steady_now();
    window.set_fullscreen(stack.is_fullscreen());
    // The system does not count pads as activity.
    window.keep_screen_on(stack.shows_a_round() || desktop.is_pad_in_use(now));
    const bool is_open = window.poll(stack.controls(), now);
    window.compose_at(desktop.take_text_field());
    if (const std::optional<std::string> file = window.take_dropped_file()) open_map(stack, *file);
    desktop.update(stack.settings(), stack.controls(), now);
    canvas.begin(window.size());
    stack.frame(canvas, now);
    window.present(canvas.scene());
    owes_code = owes_code && !print_room_code(stack.game());
    const bool is_over = options.seconds && now - started >= from_seconds(*options.seconds);
    if (is_over && is_still_joining(stack)) {
      stack.quit(fmt::format("no answer from {} in {:g} s; check the address, or allow more --seconds",
                             stack.game()->server_label(), *options.seconds));
    }
    goes_on = is_open && !is_over && !stack.has_quit() && !signals.are_pending();
  }

  stack.close();
  if (!options.report.empty()) write_file(options.report, bytes_of(format_report(stack.report(), frames)));
  for (std::size_t seat = 0; seat < options.save_inputs.size(); ++seat) {
    if (!options.save_inputs[seat].empty())
      write_file(options.save_inputs[seat], bytes_of(format_inputs(stack.inputs()[seat].keys())));
  }
  if (!options.screenshot.empty()) window.save_screenshot(canvas.scene(), options.screenshot);
  if (stack.failure()) throw Error("{}", *stack.failure());
}

}  // namespace sidelong
