#pragma once

#include "server/host/roster.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

// A player who is ranked when a round ends.
struct Contender {
  Member member;
  Player player;
  std::optional<PlayerIdentity> departed;  // set if the player has left the server
};

// Ranks the players of a round that has ended, best first, and adds their points to their tallies. Somebody
// who left and came back is ranked once, by their better result. In a cup, a winner who was far behind gets
// more.
std::vector<Results::Row> score_round(std::vector<Contender> contenders, const World& world,
                                      const Level& level, Roster& roster, bool is_cup);

}  // namespace sidelong
