#pragma once

#include <span>
#include <vector>

#include "shared/sim/event.hpp"
#include "shared/sim/player.hpp"

namespace sidelong {

// Identifies a party: the players who share a screen.
using PartyId = std::uint16_t;

// A player who can be landed on.
struct Head {
  FixedVec position;
  PlayerId player = no_player;
  PartyId party = 0;

  bool operator==(const Head&) const = default;
};

// The other players' heads as one player saw them. Both lists are sorted by sort_heads.
struct OtherHeads {
  PartyId party = 0;
  std::span<const Head> now;   // used for the own party, which the screen shows without delay
  std::span<const Head> seen;  // used for the other parties
};

// Whether the player last stood on the layer of a lantern that they do not bear. Each screen then has them in
// a different place.
inline bool rides_a_lantern(const Player& player) {
  return player.ride.is_lantern && !player.grip.pinned_standing;
}

inline bool can_be_landed_on(const Player& player) {
  return player.status == Status::alive && player.timers.protection == 0 && !rides_a_lantern(player);
}

void sort_heads(std::vector<Head>& heads);

// Returns the rival that a body landed on while moving from `from` to `to`, or no_player.
PlayerId landed_on(const OtherHeads& other_heads, PlayerId self, FixedVec from, FixedVec to);

}  // namespace sidelong
