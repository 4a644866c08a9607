#include "levels/tool/check_command.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/text.hpp"
#include "shared/bot/bad_starts.hpp"
#include "shared/bot/solo_round.hpp"
#include "shared/bot/solve.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/level/parallax.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

constexpr std::int64_t steps_between_reports = 3'000'000;

std::string coordinates(FixedVec point) {
  const auto rounded = [](Fixed value) { return std::round(value.to_double() * 100) / 100; };
  return fmt::format("({}, {})", rounded(point.x), rounded(point.y));
}

std::string layer_label(const Level& level, std::size_t index) {
  if (index == 0) return "the ground";
  const Layer& layer = level.layers[index];
  return fmt::format("layer {} of scale {}", in_quotes(layer.name), coordinates(layer.scale));
}

// Describes a thing's column and row in Tiled. Tiled counts rows from the top, so our coordinates alone would
// leave an author to work them out.
std::string place_in_tiled(const LoadedLevel& loaded, ThingId id) {
  if (!loaded.anchors) return "";
  const Thing& thing = loaded.level->things[id];
  const Vec2 scale = to_vec2(loaded.level->layers[thing.layer].scale);
  const Vec2 place = drawn_position(to_vec2(thing.box.centre()), scale, loaded.anchors->parallax_origin) -
                     loaded.anchors->first_tile;
  return fmt::format("; in Tiled it is at column {}, row {}", static_cast<int>(std::floor(place.x)),
                     static_cast<int>(std::floor(-place.y)));
}

std::string describe(const Level& level, const BadStart& bad) {
  const Thing& start = level.things[bad.start];
  std::vector<std::string> layers;
  layers.reserve(bad.layers.size());
  for (const std::size_t index : bad.layers) layers.push_back(layer_label(level, index));
  const std::string subject =
      fmt::format("the {} at {}", start.traits().name, coordinates(start.box.centre()));
  if (bad.kind == BadStart::Kind::walled_in) {
    return fmt::format("{} is walled in by {}{}", subject, fmt::join(layers, " and "),
                       layers.size() > 1 ? " together" : "");
  }
  return fmt::format("{} is inside the {} at {} on {}", subject,
                     bad.kind == BadStart::Kind::in_solid ? "solid" : "hazard", coordinates(bad.place),
                     layers.front());
}

void name_things(const LoadedLevel& loaded, const std::vector<ThingId>& things, std::string_view verdict) {
  for (const ThingId id : things) {
    const Thing& thing = loaded.level->things[id];
    fmt::print("the {} at {}{} {}{}\n", thing.traits().name, coordinates(thing.box.centre()),
               thing.layer == 0 ? "" : " on " + layer_label(*loaded.level, thing.layer), verdict,
               place_in_tiled(loaded, id));
  }
  std::fflush(stdout);  // so that these lines come before any error that follows
}

std::vector<Keys> search_for_run(const LoadedLevel& loaded, ModeId mode, bool may_pin) {
  const Level& level = *loaded.level;
  const bool is_race = mode_of(mode).finishes_at_goal;
  std::int64_t next_report = 0;
  const auto report = [&](const SolveProgress& progress) {
    if (progress.steps < next_report) return;
    next_report = progress.steps + steps_between_reports;
    fmt::print(stderr, "searching: {}, {}% of the effort allowed\n",
               is_race ? "for a goal" : fmt::format("{} of {} coins", progress.coins, level.coins.size()),
               progress.steps * 100 / progress.budget);
  };
  const Solution solution = solve(level, mode, {.may_pin = may_pin, .report = report});
  if (is_race && !solution.finishes) name_things(loaded, level.goals, "was not reached");
  name_things(loaded, solution.unreached, "was not reached");
  name_things(loaded, solution.left_over, "was reached, but not in one run with the others");
  return solution.keys;
}

void print_success(const Level& level, ModeId mode, const Verdict& verdict, const std::vector<Keys>& run) {
  const auto holds = [&](Keys key) {
    return std::ranges::any_of(run, [&](Keys keys) { return keys & key; });
  };
  fmt::print("{} can be finished: {:.2f} s, {} coins, {} deaths, {}\n", mode_of(mode).name,
             static_cast<double>(verdict.ticks) / ticks_per_second, verdict.player.score.coins,
             verdict.player.score.deaths, holds(key::pin) ? "with the pin" : "without the pin");
  if (mode_of(mode).finishes_at_goal && offered_modes(level).size() > 1) {
    fmt::print("a race needs no coins; to check them, add --mode coop\n");
  }
  std::fflush(stdout);
}

}  // namespace

void check_level(const LevelArgument& argument, const CheckOptions& options) {
  const LoadedLevel loaded = open_level(argument);
  const LevelPtr& level = loaded.level;
  protect_sources(loaded, options.solution);
  const ModeId mode = playable_mode(argument, *level);
  const std::optional<std::vector<Keys>> proof =
      options.proof.empty() ? std::nullopt : std::optional(read_inputs(options.proof));
  const std::vector<BadStart> bad_starts = find_bad_starts(*level);
  for (const BadStart& bad : bad_starts)
    fmt::print("{}{}\n", describe(*level, bad), place_in_tiled(loaded, bad.start));
  std::fflush(stdout);

  std::vector<Keys> run = proof ? *proof : search_for_run(loaded, mode, !options.no_pin);
  const Verdict verdict = judge_run(*level, mode, run);
  if (!verdict.finishes && proof) {
    if (!mode_of(mode).finishes_at_goal) name_things(loaded, verdict.coins_missed, "is not taken by the run");
    throw Error(
        "{} does not finish {} in {}: after {} ticks the player is at {}; record it again on this level",
        options.proof, argument.name, mode_of(mode).name, verdict.ticks,
        coordinates(verdict.player.body.position));
  }
  if (!verdict.finishes) {
    throw Error(
        "gave up searching {} in {}{}; there may still be a way, and a run of your own can show it "
        "(sidelong local --save-inputs F, then check --proof F)",
        argument.name, mode_of(mode).name, options.no_pin ? " without the pin" : "");
  }
  run.resize(verdict.ticks);
  if (!options.solution.empty()) write_file(options.solution, bytes_of(format_inputs(run)));
  print_success(*level, mode, verdict, run);
  // A walled-in start does not fail a level by itself, since a pin may be the way out.
  if (std::ranges::any_of(bad_starts,
                          [](const BadStart& bad) { return bad.kind != BadStart::Kind::walled_in; })) {
    throw Error("{} has a spawn or checkpoint inside a solid or a hazard; move it clear", argument.name);
  }
}

}  // namespace sidelong
