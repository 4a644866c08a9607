#pragma once

#include <vector>

#include "client/frame/frame.hpp"
#include "shared/protocol/snapshot.hpp"

namespace sidelong {

// The players on other screens, drawn a little in the past so that there are poses to move between.
// Ticks are the server's.
class RemotePlayers {
 public:
  // Snapshots may come in any order.
  void add(const Snapshot& snapshot);
  // Forgets those who are no longer in the world.
  void keep_members_of(const MatchState& match);

  void show(const MatchState& match, double tick, std::vector<FramePlayer>& players) const;
  // Those who can be landed on, in no order. They all count as one party, which is not `own_party`.
  // Outside `nearby` the newest pose stands in for the place at the tick, which is far cheaper.
  void list_heads(Tick tick, const Box& nearby, PartyId own_party, std::vector<Head>& heads) const;
  void add_moves(double from, double to, Events& events) const;

 private:
  struct Line {
    PlayerId id = 0;
    std::vector<Pose> poses;
  };

  std::vector<Line> lines_;  // by id
};

}  // namespace sidelong
