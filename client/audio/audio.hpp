#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "client/audio/cue.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

// From 0 to 1.
struct Volumes {
  double music = 0.6;
  double effects = 0.8;
};

// The game's sound. Make it before other threads start, as it sets an environment variable. It opens the
// device in the background, so no call waits. With no device it is silent, and prints nothing.
class Audio {
 public:
  Audio();
  ~Audio();

  void set_volumes(Volumes volumes);

  // Fades over to a theme's loop, unless that is playing: call it every frame if you like. An empty or
  // unknown name means the first theme.
  void play_music(std::string_view theme);

  void play(Cue cue);

  // Once a frame: plays the events as the `listeners` hear them, the countdown and the round's end.
  void hear(const Frame& frame, const Events& events, std::span<const PlayerId> listeners);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sidelong
