#pragma once

#include <filesystem>
#include <memory>

#include "client/frame/frame.hpp"
#include "shared/protocol/replay.hpp"

namespace sidelong {

// Plays a recorded round, and can seek to any tick of it.
class Playback {
 public:
  // Throws Error if the file is no replay, is from a newer version or ends before its first frame.
  explicit Playback(const std::filesystem::path& file);
  Playback(Playback&&) noexcept;
  Playback& operator=(Playback&&) noexcept;
  ~Playback();

  const ReplaySummary& summary() const;
  bool is_cut_short() const;
  Tick first_tick() const;
  Tick last_tick() const;

  // Moves to the tick, forwards or back, clamped to the first and last ticks.
  void seek(double tick);
  Frame frame() const;
  // Returns the events that short forward steps have passed since the last call.
  Events take_events();

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

// Adds the recorded best run, at the frame's tick, to a race's frame.
void add_best_run(Frame& frame, Playback& best_run);

}  // namespace sidelong
