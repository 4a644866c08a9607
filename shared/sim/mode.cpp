#include "shared/sim/mode.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace sidelong {

const Mode& mode_of(ModeId id) {
  constexpr std::array modes{&coop_mode, &race_mode, &rush_mode};
  return *modes.at(static_cast<std::size_t>(id));
}

std::optional<ModeId> mode_named(std::string_view name) {
  const auto* found = std::ranges::find(all_modes, name, [](ModeId id) { return mode_of(id).name; });
  return found == all_modes.end() ? std::nullopt : std::optional(*found);
}

std::vector<ModeId> offered_modes(const Level& level) {
  std::vector<ModeId> modes = level.modes;
  if (modes.empty()) modes = {ModeId::race, ModeId::coop, ModeId::rush};
  std::erase_if(modes, [&](ModeId mode) { return why_unplayable(level, mode).has_value(); });
  return modes;
}

ModeId default_mode(const Level& level) {
  const std::vector<ModeId> offered = offered_modes(level);
  if (!offered.empty()) return offered.front();
  return level.goals.empty() ? ModeId::coop : ModeId::race;
}

std::optional<std::string> why_unplayable(const Level& level, ModeId mode) {
  if (level.spawns.empty())
    return "it has no spawn; add one (a 2 in a grid, an object of class spawn in Tiled)";
  const std::string_view lacking = mode_of(mode).lacks(level);
  if (lacking.empty()) return std::nullopt;
  return fmt::format("{} needs {}, and the level has none; add that or choose another mode",
                     mode_of(mode).name, lacking);
}

std::vector<int> places_by(const std::vector<double>& merits) {
  std::vector<double> sorted = merits;
  std::ranges::sort(sorted);
  std::vector<int> places;
  places.reserve(merits.size());
  for (const double merit : merits) {
    places.push_back(static_cast<int>(sorted.end() - std::ranges::upper_bound(sorted, merit)) + 1);
  }
  return places;
}

}  // namespace sidelong
