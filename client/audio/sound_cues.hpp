#pragma once

#include <span>

#include "client/audio/cue.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

struct PlayedCue {
  Cue cue = Cue::menu_move;
  double gain = 1;
  double pitch = 1;  // times the cue's own
};

// Decides what the players at one screen hear of a round.
class SoundCues {
 public:
  // Their own deeds at full strength, others' by distance, and each cue at most once.
  std::vector<PlayedCue> listen(const Frame& frame, const Events& events,
                                std::span<const PlayerId> listeners);

 private:
  void listen_to_round(const Frame& frame, std::vector<PlayedCue>& heard);

  int second_ = 0;  // that the clock last showed
  bool has_ended_ = false;
  Tick last_coin_ = -ticks_per_second;
  std::size_t coin_streak_ = 0;
};

}  // namespace sidelong
