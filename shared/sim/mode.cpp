#include "shared/sim/mode.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/core.h>

namespace sidelong {

const Mode& mode_of(ModeId id) {
  assert(is_known(id));
  switch (id) {
    case ModeId::coop:
      break;
    case ModeId::race:
      return race_mode;
    case ModeId::rush:
      return rush_mode;
    case ModeId::journey:
      return journey_mode;
    case ModeId::keeper:
      return keeper_mode;
  }
  return coop_mode;
}

std::string mode_choices() {
  std::string text;
  for (const ModeId mode : all_modes) {
    if (!text.empty()) text += mode == all_modes.back() ? " or " : ", ";
    text += traits_of(mode).name;
  }
  return text;
}

std::optional<ModeId> mode_named(std::string_view name) {
  const auto found = std::ranges::find(all_modes, name, [](ModeId id) { return mode_of(id).name; });
  return found == all_modes.end() ? std::nullopt : std::optional(*found);
}

std::vector<ModeId> offered_modes(const Level& level) {
  std::vector<ModeId> modes = level.modes;
  if (modes.empty()) modes = {ModeId::race, ModeId::journey, ModeId::coop, ModeId::rush, ModeId::keeper};
  std::erase_if(modes, [&](ModeId mode) { return why_unplayable(level, mode).has_value(); });
  return modes;
}

ModeId default_mode(const Level& level) {
  const std::vector<ModeId> offered = offered_modes(level);
  if (!offered.empty()) return offered.front();
  if (level.goals.empty()) return ModeId::coop;
  return level.lanterns.empty() ? ModeId::race : ModeId::journey;
}

std::optional<std::string> why_unplayable(const Level& level, ModeId mode) {
  if (level.spawns.empty())
    return "it has no spawn; add one (a 2 in a grid, an object of class spawn in Tiled)";
  if (const int needed = traits_of(mode).min_rules; level.rules < needed) {
    return fmt::format("{} needs rules {}; give the map the property rules = {}, or choose another mode",
                       traits_of(mode).name, needed, needed);
  }
  const std::string_view lacking = mode_of(mode).missing_from(level);
  if (lacking.empty()) return std::nullopt;
  return fmt::format("{} needs {}; change that or choose another mode", mode_of(mode).name, lacking);
}

std::vector<int> places_by(const std::vector<double>& rank_scores) {
  std::vector<double> sorted = rank_scores;
  std::ranges::sort(sorted);
  std::vector<int> places;
  places.reserve(rank_scores.size());
  for (const double rank_score : rank_scores) {
    places.push_back(static_cast<int>(sorted.end() - std::ranges::upper_bound(sorted, rank_score)) + 1);
  }
  return places;
}

}  // namespace sidelong
