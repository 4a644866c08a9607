#pragma once

#include <vector>

#include "client/frame/frame.hpp"
#include "client/frame/riders.hpp"
#include "shared/protocol/snapshot.hpp"

namespace sidelong {

// The players on other screens, drawn a little in the past so that there are poses to move between.
// Ticks are the server's.
class RemotePlayers {
 public:
  // Snapshots may come in any order.
  void add(const Snapshot& snapshot);
  // Forgets the players who are no longer in the world.
  void keep_members_of(const MatchState& match);

  // Adds the players to a frame that has its lanterns.
  void show(const LanternPaths& paths, double tick, Frame& frame) const;
  // Lists the players whose heads can be landed on, unsorted. They all count as one party, which is not
  // `own_party`. Outside `nearby` it uses the newest pose, which is far cheaper than interpolating.
  void list_heads(Tick tick, const Box& nearby, PartyId own_party, std::vector<Head>& heads) const;
  void add_movement_events(double from, double to, Events& events) const;

 private:
  struct PoseHistory {
    PlayerId id = 0;
    std::vector<Pose> poses;
  };

  std::vector<PoseHistory> histories_;  // by id
};

}  // namespace sidelong
