#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "client/audio/cue.hpp"
#include "client/frame/frame.hpp"

namespace sidelong {

// Volume settings, each from 0 to 1.
struct Volumes {
  double music = 0.6;
  double effects = 0.8;
};

// Plays the game's music and sound effects. Construct it before other threads start, as it sets an
// environment variable. It opens the device in the background, so no call blocks. Without a device it is
// silent, and prints nothing.
class Audio {
 public:
  Audio();
  ~Audio();

  void set_volumes(Volumes volumes);

  // Fades to a theme's music unless that is already playing, so it is safe to call every frame. An empty or
  // unknown name means the first theme.
  void play_music(std::string_view theme);

  void play(Cue cue);

  // Plays the events as the `listeners` hear them, the countdown and the round's end. Call it once a frame.
  void play_events(const Frame& frame, const Events& events, std::span<const PlayerId> listeners);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sidelong
