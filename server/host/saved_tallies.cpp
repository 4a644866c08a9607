#include "server/host/saved_tallies.hpp"

#include <algorithm>

namespace sidelong {
namespace {

constexpr std::chrono::hours tally_life{6};
constexpr std::size_t max_saved_tallies = 4096;

}  // namespace

int SavedTallies::add(const PlayerIdentity& player, int points) {
  const int tally = take(player) + points;
  if (tally == 0) return 0;
  if (saved_.size() == max_saved_tallies) {
    saved_.erase(std::ranges::min_element(saved_, {}, [](const auto& entry) { return entry.second.since; }));
  }
  saved_[player] = {tally, now_};
  return tally;
}

int SavedTallies::take(const PlayerIdentity& player) {
  const auto node = saved_.extract(player);
  return node ? node.mapped().tally : 0;
}

void SavedTallies::expire(Time now) {
  now_ = now;
  std::erase_if(saved_, [&](const auto& entry) { return now - entry.second.since > tally_life; });
}

}  // namespace sidelong
