#include "client/screens/lobby/cup_levels.hpp"

#include <map>

#include "shared/math/random.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {

std::vector<CardPtr> draw_cup_levels(const LevelLibrary& library, std::size_t count, std::uint64_t seed) {
  std::map<ModeId, std::vector<CardPtr>> pools;
  for (const LevelSection& section : library.sections) {
    if (section.is_world) continue;
    for (const CardPtr& card : section.cards) {
      card->read();
      if (!card->modes.empty() && !mode_of(card->modes.front()).is_team)
        pools[card->modes.front()].push_back(card);
    }
  }
  Random random{seed};
  std::vector<CardPtr> drawn;
  while (!pools.empty() && drawn.size() < count) {
    for (auto& [mode, pool] : pools) {
      const auto card = pool.begin() + random.between(0, static_cast<int>(pool.size()) - 1);
      if (drawn.size() < count) drawn.push_back(*card);
      pool.erase(card);
    }
    std::erase_if(pools, [](const auto& entry) { return entry.second.empty(); });
  }
  return drawn;
}

}  // namespace sidelong
