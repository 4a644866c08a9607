#include "levels/tool/render_command.hpp"

#include <utility>

#include <fmt/core.h>

#include "client/canvas/image_file.hpp"
#include "client/view/map_picture.hpp"
#include "shared/base/error.hpp"
#include "shared/bot/solve.hpp"
#include "shared/bot/team_round.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/os/files.hpp"
#include "shared/program/exit_status.hpp"

namespace sidelong {
namespace {

constexpr double default_cell_pixels = 24;
constexpr double default_picture_pixels = 16 << 20;
constexpr double default_picture_side = 16384;
constexpr double max_picture_pixels = 128 << 20;

std::vector<std::vector<Body>> routes_of(const Level& level, ModeId mode, const Runs& runs) {
  std::vector<std::vector<Body>> routes;
  // A lone player's swap exchanges the bodies between the slots, and each route follows one body.
  bool is_swapped = false;
  bool held_call = false;
  const auto note = [&](const World& world) {
    const bool calls = world.slots.front().held_call;
    if (!std::exchange(held_call, calls) && calls && world.has_spare) is_swapped = !is_swapped;
    routes.resize(world.slots.size());
    for (std::size_t i = 0; i < routes.size(); ++i)
      routes[is_swapped ? 1 - i : i].push_back(world.slots[i].player.body);
  };
  note(start_together(level, mode, runs.size()));
  play_together(level, mode, runs, note);
  return routes;
}

std::vector<std::vector<Body>> wanted_routes(const LevelArgument& argument, const Level& level,
                                             const RenderOptions& options) {
  if (!options.solves && options.route_files.empty()) return {};
  const ModeId mode = playable_mode(argument, level);
  if (!options.solves) return routes_of(level, mode, read_inputs(options.route_files));
  const Solution solution = solve(level, mode, {.tries_hard = !mode_of(mode).keeps_together});
  if (!solution.finishes) print_warning("no way to finish was found, so the best run is drawn");
  return routes_of(level, mode, {solution.keys});
}

Vec2 wanted_cell_pixels(const Level& level, const RenderOptions& options) {
  const double cells = 1.0 * level.width() * level.height();
  if (options.cell_pixels.empty()) {
    const double fitting = std::min({default_cell_pixels, std::sqrt(default_picture_pixels / cells),
                                     default_picture_side / std::max(level.width(), level.height())});
    return {std::floor(fitting), std::floor(fitting)};
  }
  const Vec2 pixels{options.cell_pixels.front(), options.cell_pixels.back()};
  if (!(cells * pixels.x * pixels.y <= max_picture_pixels)) {
    throw Error("the picture would be {:.0f} x {:.0f} pixels, over the limit of {:.0f} in all; lower --cell",
                level.width() * pixels.x, level.height() * pixels.y, max_picture_pixels);
  }
  return pixels;
}

}  // namespace

void render_level(const LevelArgument& argument, const RenderOptions& options) {
  const LoadedLevel loaded = open_level(argument);
  const LevelPtr& level = loaded.level;
  protect_sources(loaded, options.picture_file);
  const Vec2 cell_pixels = wanted_cell_pixels(*level, options);
  if (options.art_only && level->art.layers.empty())
    throw Error("{} has no art of its own; leave out --art-only", argument.name);
  if (!options.art_only) {
    for (const std::string& omission : map_omissions(*level, cell_pixels)) print_warning(omission);
  }
  write_file(options.picture_file,
             encode_png(options.art_only
                            ? art_picture(level, cell_pixels, loaded.anchors->parallax_origin)
                            : map_picture(level, cell_pixels, wanted_routes(argument, *level, options))));
}

}  // namespace sidelong
