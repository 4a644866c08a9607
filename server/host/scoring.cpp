#include "server/host/scoring.hpp"

#include <algorithm>
#include <utility>

namespace sidelong {
namespace {

constexpr int points_for_first = 4;

}  // namespace

std::vector<Results::Row> result_rows(const World& world, const Level& level, const Roster& roster) {
  const Mode& mode = mode_of(world.mode);
  std::vector<double> rank_scores;
  rank_scores.reserve(world.slots.size());
  for (const PlayerSlot& slot : world.slots) {
    rank_scores.push_back(mode.rank_score(level, slot.player.score, slot.player.body.position));
  }
  const std::vector<int> places = places_by(rank_scores);

  std::vector<Results::Row> rows;
  rows.reserve(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Member& member = roster.members().at(world.slots[i].id);
    const Score& score = world.slots[i].player.score;
    const int points = mode.result(world, score) ? std::max(points_for_first + 1 - places[i], 1) : 0;
    rows.push_back({member.id, member.choice.name, member.choice.colour, places[i], score, points,
                    member.tally + points});
  }
  std::ranges::sort(rows, {}, [](const Results::Row& row) { return std::pair(row.place, row.id); });
  return rows;
}

}  // namespace sidelong
