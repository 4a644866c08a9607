#pragma once

#include <span>
#include <vector>

#include "shared/sim/event.hpp"
#include "shared/sim/player.hpp"

namespace sidelong {

// Players who share a screen.
using PartyId = std::uint16_t;

// A player who can be landed on.
struct Head {
  FixedVec position;
  PlayerId player = no_player;
  PartyId party = 0;

  bool operator==(const Head&) const = default;
};

// The others as one player saw them. Both lists are sorted by sort_heads.
struct OtherHeads {
  PartyId party = 0;
  std::span<const Head> now;   // of which the own party counts, since its screen shows it without delay
  std::span<const Head> seen;  // of which the other parties count
};

inline bool can_be_landed_on(const Player& player) {
  return player.status == Status::alive && player.timers.protection == 0;
}

void sort_heads(std::vector<Head>& heads);

// The rival that a body landed on while moving from `from` to `to`, or no_player.
PlayerId landed_on(const OtherHeads& other_heads, PlayerId self, FixedVec from, FixedVec to);

}  // namespace sidelong
