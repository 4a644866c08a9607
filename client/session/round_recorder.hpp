#pragma once

#include <optional>

#include "client/session/session.hpp"
#include "shared/protocol/replay_file.hpp"

namespace sidelong {

// Records what a session is told of each round, if its configuration asks for that.
class RoundRecorder {
 public:
  explicit RoundRecorder(const SessionConfig& config) : config_(config) {}

  void add(const ServerMessage& message);
  // Snapshots come in order. The first starts the recording.
  void add(const Snapshot& snapshot, std::span<const Lantern> lanterns, const MatchState& match,
           const std::shared_ptr<const LevelBundle>& level);
  void finish();

 private:
  const SessionConfig& config_;
  std::optional<ReplayWriter> writer_;
};

}  // namespace sidelong
