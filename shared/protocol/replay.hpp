#pragma once

#include "shared/protocol/match_state.hpp"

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
};

// A finished replay file.
struct Recording {
  ReplaySummary summary;
  Bytes file;
};

}  // namespace sidelong
