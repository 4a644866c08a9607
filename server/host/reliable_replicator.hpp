#pragma once

#include <optional>
#include <vector>

#include "server/host/host_config.hpp"
#include "shared/protocol/replay_file.hpp"

namespace sidelong {

// Replicates reliable state: holds the MatchState as clients know it, the unsent messages and the recording.
class ReliableReplicator {
 public:
  explicit ReliableReplicator(const HostConfig& config) : config_(config) {}

  const MatchState& match_state() const { return match_; }

  void post(const ServerMessage& message);
  void post_roster(const RosterChange& change);
  void post_spectators(std::vector<Spectator> spectators);
  // Posts the marks with which the mode starts a world.
  void post_first_marks(const World& world);
  // Posts this tick's changes to scores, marks, doors, spilled coins and the round's end, if there are any.
  void post_changes(const World& world, const Events& events);
  std::vector<EncodedMessage> take_unsent();

  // These do nothing unless the configuration asks for recordings.
  void start_recording(const Stage& stage, Tick tick);
  void record(const World& world, std::span<const Pose> poses);
  void finish_recording();
  void discard_recording() { replay_.reset(); }

 private:
  void post_split(const auto& whole);

  const HostConfig& config_;
  MatchState match_;
  std::vector<EncodedMessage> unsent_;
  std::optional<ReplayWriter> replay_;
  Tick next_save_ = 0;
};

}  // namespace sidelong
