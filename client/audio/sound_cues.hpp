#pragma once

#include <span>

#include "client/audio/cue.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

struct PlayedCue {
  Cue cue = Cue::menu_move;
  double gain = 1;
  double pitch = 1;  // a multiple of the cue's own pitch
};

// Decides which cues the players at one screen hear during a round.
class SoundCues {
 public:
  // Returns this frame's cues, each at most once: the listeners' own actions at full gain, and other players'
  // attenuated by distance.
  std::vector<PlayedCue> listen(const Frame& frame, const Events& events,
                                std::span<const PlayerId> listeners);

 private:
  void listen_to_round(const Frame& frame, std::vector<PlayedCue>& heard);

  int second_ = 0;  // the second that the round clock last showed
  bool has_ended_ = false;
  Tick last_coin_ = -ticks_per_second;
  std::size_t coin_streak_ = 0;
};

}  // namespace sidelong
