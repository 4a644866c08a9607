#include "server/host/scoring.hpp"

#include <algorithm>

namespace sidelong {
namespace {

constexpr int points_for_first = 4;
constexpr int catch_up_gap = 3;  // points behind the leader
constexpr int catch_up_points = 2;

void drop_repeats(std::vector<Contender>& best_first, const Roster& roster) {
  std::set<PlayerIdentity> departed;
  for (const Contender& contender : best_first) {
    if (contender.departed) departed.insert(*contender.departed);
  }
  std::set<PlayerIdentity> ranked;
  std::erase_if(best_first, [&](const Contender& contender) {
    const PlayerIdentity identity =
        contender.departed ? *contender.departed : roster.identity_of(contender.member);
    return departed.contains(identity) && !ranked.insert(identity).second;
  });
}

}  // namespace

std::vector<Results::Row> score_round(std::vector<Contender> contenders, const World& world,
                                      const Level& level, Roster& roster, bool is_cup) {
  const Mode& mode = mode_of(world.mode);
  const auto rank_score = [&](const Contender& one) {
    // Teammates share a place and their points.
    return mode.is_team ? 0 : mode.rank_score(level, one.player.score, one.player.body.position);
  };
  std::ranges::sort(contenders, {},
                    [&](const Contender& one) { return std::pair(-rank_score(one), one.member.id); });
  drop_repeats(contenders, roster);
  std::vector<double> rank_scores(contenders.size());
  std::ranges::transform(contenders, rank_scores.begin(), rank_score);
  const std::vector<int> places = places_by(rank_scores);

  int lead = 0;
  for (const Contender& one : contenders) lead = std::max(lead, one.member.tally);
  std::vector<Results::Row> rows;
  rows.reserve(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto& [member, player, departed] = contenders[i];
    const bool catches_up = is_cup && places[i] == 1 && lead - member.tally >= catch_up_gap;
    const int points = mode.result(world, player.score) ? std::max(points_for_first + 1 - places[i], 1) +
                                                              (catches_up ? catch_up_points : 0)
                                                        : 0;
    const int tally = departed ? roster.add_points(*departed, points) : roster.add_points(member.id, points);
    rows.push_back(
        {member.id, member.choice.name, member.choice.colour, places[i], player.score, points, tally});
  }
  return rows;
}

}  // namespace sidelong
