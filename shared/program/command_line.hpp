#pragma once

#include <optional>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "shared/program/exit_status.hpp"

namespace sidelong {

// Adds --version and parses. Returns the status to exit with after help, the version or wrong usage.
inline std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv) {
  app.set_version_flag("--version", app.get_name() + " " SIDELONG_VERSION);
  try {
    app.parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const bool has_command = !app.get_subcommands().empty();
    const bool is_unknown = !has_command && app.get_require_subcommand_min() > 0 && !app.remaining().empty();
    print_error(fmt::format(
        "{}; see {}{} --help", is_unknown ? "there is no command " + app.remaining().front() : error.what(),
        app.get_name(), has_command ? " " + app.get_subcommands().front()->get_name() : ""));
    return usage_status;
  }
}

}  // namespace sidelong
