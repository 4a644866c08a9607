#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/program/exit_status.hpp"

namespace sidelong {

// Adds a flag that calls `take` with its last value, or with each after `->take_all()`. An Error from `take`
// is reported as wrong usage.
inline CLI::Option* add_value(CLI::App& app, const std::string& flag, const std::string& placeholder,
                              const std::string& help, const std::function<void(const std::string&)>& take) {
  const auto take_each = [flag, take](const CLI::results_t& values) {
    try {
      std::ranges::for_each(values, take);
    } catch (const Error& error) {
      throw CLI::ValidationError(flag, error.what());
    }
    return true;
  };
  return app.add_option(flag, take_each, help)->type_name(placeholder)->take_last();
}

// Makes every option of the app and its subcommands trim the blanks that come with pasted text. A value that
// names an existing file stays as it is.
inline void trim_option_values(CLI::App& app) {
  app.allow_windows_style_options(false);  // or a path could not begin with a slash there
  for (CLI::Option* option : app.get_options()) {
    option->transform([](const std::string& value) {
      std::error_code ignored;
      return std::filesystem::exists(value, ignored) ? value : std::string(trim_blanks(value));
    });
  }
  for (CLI::App* command : app.get_subcommands([](CLI::App*) { return true; })) trim_option_values(*command);
}

// Adds --version and parses. Returns the status to exit with after help, the version or wrong usage.
inline std::optional<int> parse_command_line(CLI::App& app, int argc, const char* const* argv) {
  trim_option_values(app);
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
