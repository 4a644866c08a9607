#pragma once

#include <variant>

#include "client/screens/play/start.hpp"
#include "server/web/web_options.hpp"

namespace sidelong {

struct Options {
  enum class Command { menu, local, host, join, watch };

  Command command = Command::menu;
  std::string target;  // the server or the replay
  LaunchOptions launch_options;
  SeatingPlan seating{.from_command_line = true};
  ServerPlan plan;
  std::uint16_t port = default_port;
  WebOptions web;
  std::string server_name;
  std::string password_file;
  bool forwards_port = false;
  bool trusts_new_key = false;
  bool makes_room = false;
  bool lists_room = false;

  Cell size{1280, 720};
  bool no_vsync = false;
  std::optional<double> seconds;
  std::string data_dir;
  std::string screenshot;
  std::string report;
  std::vector<std::string> save_inputs;  // by seat
};

// Returns the options, or an exit status after printing the help, the version or an error.
std::variant<Options, int> parse_options(int argc, const char* const* argv);

}  // namespace sidelong
