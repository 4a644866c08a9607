#pragma once

#include <span>
#include <vector>

#include "shared/protocol/level_bundle.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/replay.hpp"
#include "shared/protocol/snapshot.hpp"

// A replay holds what a spectator is told, with the level inside: state, so no rule is needed to play it.
// The layout is in docs/protocol.md.
namespace sidelong {

// A replay of a rules 1 level is still written as version 1, which 0.1.0 plays.
inline constexpr std::uint32_t replay_version = 2;

namespace limits {
inline constexpr std::size_t replay_block_bytes = 32 << 20;  // a longer round is recorded up to there
inline constexpr std::size_t replay_bytes = 128 << 20;
inline constexpr std::size_t replay_summary_bytes = 4096;
}  // namespace limits

class ReplayWriter {
 public:
  // Starts from the match state at the round's `tick`.
  ReplayWriter(const MatchState& match, std::shared_ptr<const LevelBundle> level, Tick tick);

  // Adds a message at the tick of the last poses. Messages that are not about the match state are left out.
  void add(const ServerMessage& message);
  // Adds poses sorted by id, every second tick at most. The poses' own ticks are ignored.
  void add(Tick tick, std::span<const Pose> poses, std::span<const Lantern> lanterns = {});
  void note_own_finish(PlayerId player, Tick tick);

  bool has_frames() const { return frames_ > 0; }
  // Returns a complete file of the round so far.
  Recording recording() const;

 private:
  void add_entry(bool is_frame, ByteSpan bytes);

  ReplaySummary summary_;
  std::shared_ptr<const LevelBundle> level_;
  Tick first_tick_;
  Bytes blocks_;
  Bytes open_block_;
  std::size_t frames_ = 0;
  Snapshot last_frame_;
  bool block_has_frame_ = false;
};

// A few seconds of a replay, which decode without the blocks before them.
struct ReplayBlock {
  struct Told {
    Tick tick = 0;
    ServerMessage message;
  };

  std::vector<Told> messages;
  std::vector<Pose> poses;  // in time order, with the round's ticks
  std::map<Tick, std::vector<LanternState>> lanterns;
};

// A replay file split into its parts. The spans point into the file's bytes.
struct ReplayParts {
  ReplaySummary summary;
  Tick first_tick = 0;
  ByteSpan level;
  std::vector<ByteSpan> blocks;  // complete blocks only
  bool cut_short = false;
};

// Needs only the first replay_summary_bytes for the summary. Throws Error, naming the cause.
ReplayParts split_replay(ByteSpan file);

// Throws Malformed.
ReplayBlock read_block(ByteSpan block, Tick first_tick);

}  // namespace sidelong
