#pragma once

#include <optional>

#include "shared/protocol/match_state.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

// Holds what a list of replays shows without reading them whole.
struct ReplaySummary {
  std::string title;
  ModeId mode = ModeId::coop;
  Digest level_hash{};
  std::vector<std::string> names;
  Tick length = 0;
  // In a race: the fastest finish by a seat of the client that recorded it.
  Tick own_finish = never;
  PlayerId own_finisher = no_player;
  // Outcome::open if the recording ends before its round did. 0.1.0 stored neither of these.
  std::optional<Outcome> outcome;
  std::string winner;  // empty unless one player came first of several
};

// A finished replay file.
struct Recording {
  ReplaySummary summary;
  Bytes file;
};

}  // namespace sidelong
