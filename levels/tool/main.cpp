#include <cstdio>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "levels/tool/check_command.hpp"
#include "levels/tool/info_command.hpp"
#include "levels/tool/map_commands.hpp"
#include "levels/tool/probe_command.hpp"
#include "levels/tool/render_command.hpp"
#include "levels/tool/route_command.hpp"
#include "levels/tool/trace_command.hpp"
#include "shared/base/error.hpp"
#include "shared/level/limits.hpp"
#include "shared/program/command_line.hpp"
#include "shared/program/values.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

// Adds a command whose first argument is LEVEL.
CLI::App* add_level_command(CLI::App& app, const char* name, const char* purpose, LevelArgument& level) {
  CLI::App* command = app.add_subcommand(name, purpose);
  command->add_option("LEVEL", level.name, "A grid file, a Tiled map, or the name of a level")->required();
  add_value(*command, "--rows", "top-first|bottom-first", "Which row a grid file starts with",
            [&level](const std::string& text) { level.rows = parse_rows(text); });
  return command;
}

void add_mode_option(CLI::App& command, LevelArgument& level) {
  add_value(
      command, "--mode", "MODE",
      mode_choices() + "; default: race if there is a goal, else coop; under rules 2, the first offered",
      [&level](const std::string& text) { level.mode = parse_mode(text); });
}

void add_map_output(CLI::App& command, MapOutput& output) {
  command.add_option("OUT", output.path, "The map to write, ending in .tmx")->required();
  command.add_flag("--force", output.replaces, "Replace a file that is already there");
}

void add_render_command(CLI::App& app, LevelArgument& level, RenderOptions& options) {
  CLI::App* render = add_level_command(app, "render", "Draw the whole level; needs no display", level);
  render->add_option("OUT", options.picture_file, "The PNG to write")->required();
  CLI::Option* route =
      render->add_option("--route", options.route_files, "Draw the run in this INPUTS file; once a player")
          ->allow_extra_args(false);
  CLI::Option* solves =
      render->add_flag("--solve", options.solves, "Search for a route, and draw it")->excludes(route);
  render->add_flag("--art-only", options.art_only, "Draw only the map's own art, as Tiled does")
      ->excludes(route, solves);
  render->add_option("--cell", options.cell_pixels, "Pixels a cell, as N or WxH")
      ->delimiter('x')
      ->expected(1, 2)
      ->allow_extra_args(false)
      ->check(CLI::Range(1, 512));
  add_mode_option(*render, level);
  render->callback([&] { render_level(level, options); });
}

void add_route_command(CLI::App& app, LevelArgument& level, RouteArguments& route) {
  CLI::App* command = add_level_command(app, "route", "Turn waypoints into an INPUTS file a player", level);
  command
      ->add_option("WAYPOINTS", route.waypoints_file,
                   "A file of steps such as \"1 to the lantern; 2 onto the ledge\"")
      ->required();
  command->add_option("OUT", route.output, "Writes OUT.1.txt, OUT.2.txt and so on, or OUT.txt for one player")
      ->required();
  add_value(*command, "--late", "N:TICKS", "Player N starts each step this late; once a player",
            [&route](const std::string& text) { parse_late(text, route.options); })
      ->take_all();
  command->add_flag("--alone", route.options.is_alone, "Play both parts with one player, who swaps bodies");
  add_mode_option(*command, level);
  command->callback([&] { write_route(level, route); });
}

int run(int argc, char** argv) {
  CLI::App app("Inspects, checks and makes Sidelong levels. Coordinates are in cells, y up.",
               "sidelong-level");
  app.require_subcommand(1)->fallthrough();
  LevelArgument level;
  app.add_option("--data-dir", level.data_dir, "Look for your own levels in this folder's levels/");

  MapOutput output;
  CLI::App* fresh = app.add_subcommand("new", "Write a starting map for Tiled, with its tileset and project");
  add_map_output(*fresh, output);
  add_value(*fresh, "--mode", "MODE", "Start a level for " + mode_choices() + "; the last two get a lantern",
            [&level](const std::string& text) { level.mode = parse_mode(text); });
  fresh->callback([&] { write_new_map(output, level.mode); });

  CLI::App* convert = add_level_command(app, "convert", "Write a level as a map for Tiled", level);
  add_map_output(*convert, output);
  convert->callback([&] { write_converted_map(level, output); });

  bool as_json = false;
  CLI::App* info = add_level_command(app, "info", "Print a level's size and what it holds", level);
  info->add_flag("--json", as_json, "Print JSON");
  info->callback([&] { print_info(level, as_json); });

  Vec2 position;
  CLI::App* probe = add_level_command(app, "probe", "Test a body's hot spots at X, Y and snap it", level);
  for (const auto& [name, value] : {std::pair{"X", &position.x}, {"Y", &position.y}}) {
    probe->add_option(name, *value, "The body's centre")
        ->required()
        ->check(CLI::Range(limits::min_coordinate.to_double(), limits::max_coordinate.to_double()));
  }
  probe->callback([&] {
    if (std::isnan(position.x + position.y)) throw CLI::ValidationError("X and Y must be numbers");
    print_probe(level, position);
  });

  std::vector<std::string> inputs_files;
  CLI::App* trace = add_level_command(app, "trace", "Play INPUTS and print a JSON line a tick", level);
  trace
      ->add_option("INPUTS", inputs_files,
                   "For each player, a file of lines such as \"30 R\", \"12 RJ\", \"5 -\"")
      ->required();
  add_mode_option(*trace, level);
  trace->callback([&] { print_trace(level, inputs_files); });

  CheckOptions check_options;
  CLI::App* check =
      add_level_command(app, "check", "Say what is wrong, and search for a way to finish", level);
  add_mode_option(*check, level);
  check->add_option("--solution", check_options.solution, "Write the inputs that finish it to this file");
  check
      ->add_option("--proof", check_options.proof,
                   "Take this run, from sidelong local --save-inputs, as the proof; once a player")
      ->allow_extra_args(false);
  check
      ->add_flag("--no-pin", check_options.no_pin,
                 "Search without the pin, to see whether the level needs it")
      ->excludes("--proof");
  check->callback([&] { check_level(level, check_options); });

  RouteArguments route;
  add_route_command(app, level, route);

  RenderOptions render;
  add_render_command(app, level, render);

  if (const std::optional<int> status = parse_command_line(app, argc, argv)) return *status;
  if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
  return 0;
}

}  // namespace
}  // namespace sidelong

int main(int argc, char** argv) { return sidelong::status_of(sidelong::run, argc, argv); }
