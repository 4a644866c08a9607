#pragma once

#include <map>
#include <string>

#include "shared/base/bytes.hpp"
#include "shared/base/time.hpp"

namespace sidelong {

// Who a player is from one visit to the next: the client's key, and a name that tells its seats apart.
using PlayerIdentity = std::pair<Digest, std::string>;

// Keeps the tallies of players who have left, for the rest of the evening.
class SavedTallies {
 public:
  // Returns the player's new total.
  int add(const PlayerIdentity& player, int points);
  // Returns the player's tally, and forgets it.
  int take(const PlayerIdentity& player);
  void expire(Time now);
  void clear() { saved_.clear(); }

 private:
  struct Saved {
    int tally = 0;
    Time since{};
  };

  std::map<PlayerIdentity, Saved> saved_;
  Time now_{};
};

}  // namespace sidelong
