#include "levels/tool/route_command.hpp"

#include <cstdio>

#include <fmt/format.h>

#include "shared/base/error.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/import/warnings.hpp"
#include "shared/import/words.hpp"
#include "shared/os/files.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_waypoints_bytes = 1 << 20;
constexpr Tick max_late_ticks = 60 * ticks_per_second;

void print_step(const WaypointStep& step, const World& world) {
  std::vector<std::string> places;
  for (const PlayerSlot& slot : world.slots) {
    const Player& player = slot.player;
    places.push_back(
        fmt::format("{} at {}{}{}{}", world.is_spare(slot) ? "the other" : std::to_string(slot.id + 1),
                    coordinates(player.body.position), player.ride.mover != 0 ? " riding" : "",
                    player.grip.bears ? " with a lantern" : "", player.body.pinned ? " pinned" : ""));
  }
  fmt::print("line {}, {}: tick {}, {}\n", step.front().line, in_quotes(step.front().text), world.tick,
             fmt::join(places, ", "));
  std::fflush(stdout);
}

}  // namespace

void parse_late(std::string_view text, RouteOptions& options) {
  WordReader words(text, ":");
  const double player = whole_number_in(words.take()).value_or(0);
  const std::optional<double> ticks = whole_number_in(words.take());
  if (player < 1 || player > max_waypoint_players || !ticks || *ticks > max_late_ticks || !words.done()) {
    throw Error("expected a player from 1 to {} and up to {} ticks, such as 2:40, found {}",
                max_waypoint_players, max_late_ticks, in_quotes(text));
  }
  options.late.at(static_cast<std::size_t>(player) - 1) = static_cast<Tick>(*ticks);
}

void write_route(const LevelArgument& argument, const RouteArguments& route) {
  const LoadedLevel loaded = open_level(argument);
  const Level& level = *loaded.level;
  const ModeId mode = playable_mode(argument, level);
  const std::string text = read_text_file(route.waypoints_file, max_waypoints_bytes);
  RouteOptions options = route.options;
  options.names = loaded.thing_names;
  options.report = print_step;
  const Runs runs = within(route.waypoints_file, [&] { return find_route(level, mode, text, options); });

  std::vector<std::string> files;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    files.push_back(inputs_file_name(route.output, i, runs.size()));
    protect_sources(loaded, files.back());
    if (std::error_code missing; std::filesystem::equivalent(route.waypoints_file, files.back(), missing))
      throw Error("{} holds the waypoints; write to another file", files.back());
  }
  for (std::size_t i = 0; i < runs.size(); ++i) write_file(files[i], bytes_of(format_inputs(runs[i])));
  const World end = play_together(level, mode, runs);
  fmt::print("wrote {}: {:.2f} s, which {} {}\n", fmt::join(files, " and "),
             static_cast<double>(end.tick) / ticks_per_second,
             is_proven(end) ? "finishes" : "does not yet finish", mode_of(mode).name);
}

}  // namespace sidelong
