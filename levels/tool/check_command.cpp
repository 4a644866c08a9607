#include "levels/tool/check_command.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/bot/bad_starts.hpp"
#include "shared/bot/route.hpp"
#include "shared/bot/solo_round.hpp"
#include "shared/bot/solve.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/level/parallax.hpp"
#include "shared/os/files.hpp"
#include "shared/program/exit_status.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

constexpr std::int64_t steps_between_reports = 3'000'000;

std::string layer_label(const Level& level, std::size_t index) {
  if (index == 0) return "the ground";
  const Layer& layer = level.layers[index];
  if (layer.link)
    return fmt::format("layer {} of lantern {}", in_quotes(layer.name),
                       in_quotes(level.lantern_names[layer.link->lantern]));
  return fmt::format("layer {} of scale {}", in_quotes(layer.name), coordinates(layer.scale));
}

// Describes a thing's column and row in Tiled. Tiled counts rows from the top, so our coordinates alone would
// leave an author to work them out.
std::string place_in_tiled(const LoadedLevel& loaded, ThingId id) {
  if (!loaded.anchors) return "";
  const Thing& thing = loaded.level->things[id];
  const Layer& layer = loaded.level->layers[thing.layer];
  const Vec2 camera = layer.pin_at ? to_vec2(*layer.pin_at) : loaded.anchors->parallax_origin;
  const Vec2 place =
      drawn_position(to_vec2(thing.box.centre()), to_vec2(layer.scale), camera) - loaded.anchors->first_tile;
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
  // A journey is meant to be beyond one body, so the slow attempts would nearly always be wasted.
  const bool tries_hard = !mode_of(mode).keeps_together;
  const Solution solution =
      solve(level, mode, {.may_pin = may_pin, .tries_hard = tries_hard, .report = report});
  if (mode_of(mode).is_race() && !solution.finishes) name_things(loaded, level.goals, "was not reached");
  name_things(loaded, solution.unreached, "was not reached");
  name_things(loaded, solution.left_over, "was reached, but not in one run with the others");
  if (!mode_of(mode).only_bearer_scores) return solution.keys;
  // A round stalls once a coin is lit that the bearer cannot reach.
  if (!solution.unreached.empty()) return {};
  fmt::print("the lantern's bearer can reach all {} coins\n", level.coins.size());
  return solution.keys;
}

// Two players who each ride the other's layer move each other by the product of the two `follow` values.
void warn_of_feedback(const Level& level) {
  std::set<std::pair<int, int>> warned;  // once for each pair of lanterns
  for (const Layer& a : level.layers) {
    for (const Layer& b : level.layers) {
      if (!a.link || !b.link || a.link->lantern >= b.link->lantern) continue;
      for (const Axis axis : {Axis::x, Axis::y}) {
        const Fixed product = multiply(a.link->follow[axis], b.link->follow[axis]);
        if (magnitude(product) < one_cell || !warned.emplace(a.link->lantern, b.link->lantern).second)
          continue;
        print_warning(fmt::format(
            "follow_{} of layer {} (lantern {}) and of layer {} (lantern {}) multiply to {:.3g}, so two "
            "bearers who stand on each other's layer may never come to rest; keep the product's size under 1",
            axis == Axis::x ? 'x' : 'y', in_quotes(a.name), in_quotes(level.lantern_names[a.link->lantern]),
            in_quotes(b.name), in_quotes(level.lantern_names[b.link->lantern]), product.to_double()));
      }
    }
  }
}

// The search plays one body, so a journey is proved by the solution that is stored beside it.
std::vector<std::string> proof_files(const LoadedLevel& loaded, ModeId mode, const CheckOptions& options) {
  if (!options.proof.empty() || options.no_pin || !mode_of(mode).keeps_together) return options.proof;
  std::vector<std::string> files = stored_solution_files(loaded.files.front(), mode);
  if (!files.empty()) fmt::print("playing the stored solution {}\n", fmt::join(files, " and "));
  std::fflush(stdout);
  return files;
}

[[noreturn]] void reject_proof(const std::vector<std::string>& files, std::string_view level, ModeId mode,
                               const Verdict& verdict) {
  std::vector<std::string> places;
  places.reserve(verdict.players.size());
  for (const Player& player : verdict.players) places.push_back(coordinates(player.body.position));
  throw Error("{} {} not finish {} in {}: after {} ticks the {} at {}; record it again on this level",
              fmt::join(files, " and "), files.size() > 1 ? "do" : "does", level, mode_of(mode).name,
              verdict.ticks, places.size() > 1 ? "players are" : "player is", fmt::join(places, " and "));
}

[[noreturn]] void admit_defeat(std::string_view level, ModeId mode, bool no_pin) {
  if (mode_of(mode).keeps_together) {
    throw Error(
        "{0} needs a proof, since the search plays one body and found no way for it alone; write waypoints, "
        "run "
        "sidelong-level route {0} WAYPOINTS F, then check --proof F.1.txt --proof F.2.txt",
        level);
  }
  throw Error(
      "gave up searching {} in {}{}; there may still be a way, and a run of your own can show it "
      "(sidelong local --save-inputs F, then check --proof F)",
      level, mode_of(mode).name, no_pin ? " without the pin" : "");
}

void print_success(const Level& level, ModeId mode, const Verdict& verdict, const Runs& runs) {
  Keys used = 0;
  for (const std::vector<Keys>& run : runs)
    used = std::accumulate(run.begin(), run.end(), used, std::bit_or<Keys>());
  Score total;
  for (const Player& player : verdict.players) {
    total.coins += player.score.coins;
    total.deaths += player.score.deaths;
  }
  std::string who = runs.size() > 1 ? fmt::format(" by {} players", runs.size()) : "";
  if (runs.size() == 1 && mode_of(mode).keeps_together)
    who = verdict.players.size() > 1 ? " by one player who swaps" : " by one body, with no help";
  fmt::print("{} can be finished{}: {:.2f} s, {} coins, {} deaths, {}\n", mode_of(mode).name, who,
             static_cast<double>(verdict.ticks) / ticks_per_second, total.coins, total.deaths,
             used & key::pin ? "with the pin" : "without the pin");
  if (mode_of(mode).is_race() && offered_modes(level).size() > 1) {
    fmt::print("a race needs no coins; to check them, add --mode coop\n");
  }
  std::fflush(stdout);
}

}  // namespace

void check_level(const LevelArgument& argument, const CheckOptions& options) {
  const LoadedLevel loaded = open_level(argument);
  const LevelPtr& level = loaded.level;
  protect_sources(loaded, options.solution);
  name_things(loaded, loaded.outside, "lies outside the level");
  const ModeId mode = playable_mode(argument, *level);
  const std::vector<std::string> proof = proof_files(loaded, mode, options);
  Runs runs = read_inputs(proof);
  warn_of_feedback(*level);
  const std::vector<BadStart> bad_starts = find_bad_starts(*level);
  for (const BadStart& bad : bad_starts)
    fmt::print("{}{}\n", describe(*level, bad), place_in_tiled(loaded, bad.start));
  std::fflush(stdout);

  if (proof.empty()) runs = {search_for_run(loaded, mode, !options.no_pin)};
  const Verdict verdict = judge_runs(*level, mode, runs);
  if (!verdict.finishes && proof.empty()) admit_defeat(argument.name, mode, options.no_pin);
  if (!verdict.finishes) {
    if (!mode_of(mode).finishes_at_goal) name_things(loaded, verdict.coins_missed, "is not taken by the run");
    reject_proof(proof, argument.name, mode, verdict);
  }
  for (std::size_t i = 0; i < runs.size(); ++i) {
    runs[i].resize(verdict.ticks);
    if (options.solution.empty()) continue;
    const std::string file =
        runs.size() == 1 ? options.solution : inputs_file_name(options.solution, i, runs.size());
    protect_sources(loaded, file);
    write_file(file, bytes_of(format_inputs(runs[i])));
  }
  print_success(*level, mode, verdict, runs);
  // A walled-in start does not fail a level by itself, since a pin may be the way out.
  if (std::ranges::any_of(bad_starts,
                          [](const BadStart& bad) { return bad.kind != BadStart::Kind::walled_in; })) {
    throw Error("{} has a spawn or checkpoint inside a solid or a hazard; move it clear", argument.name);
  }
}

}  // namespace sidelong
