#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "shared/base/bytes.hpp"
#include "shared/protocol/lantern_state.hpp"
#include "shared/protocol/pose.hpp"
#include "shared/sim/switches.hpp"

namespace sidelong {

inline constexpr Tick ticks_per_snapshot = 2;
inline constexpr Tick max_input_lead = 1024;  // early or late
// Up to this many players, each is in every snapshot; beyond that, in every second one at most.
inline constexpr std::size_t small_match = 64;

inline constexpr std::size_t max_snapshot_doors = 32;

// A pose, and how it was moving. Both ends work the movement out from the poses, so it is never sent.
struct PoseTrack {
  Pose pose;
  Cell drift;  // sixteenths of a step a tick

  bool operator==(const PoseTrack&) const = default;
};

struct OwnSeat {
  PlayerId id = 0;
  Player player;

  bool operator==(const OwnSeat&) const = default;
};

// Where everybody is at one tick, as one client is told.
struct Snapshot {
  Tick tick = never;         // the server's; a multiple of ticks_per_snapshot
  std::uint8_t round = 0;    // the low bits of its number
  std::uint8_t changes = 0;  // how many Changes have been sent on this connection, modulo 256
  // How many ticks the latest of the client's inputs had to spare, if any came.
  std::optional<int> input_lead;
  std::vector<OwnSeat> seats;     // exact
  std::vector<PoseTrack> tracks;  // everybody's, by id; a pose with an older tick was skipped this time
  std::vector<LanternState> lanterns;
  // The changes made since the baseline. A reliable message that had to be resent would come too late.
  std::vector<DoorChange> doors;

  const OwnSeat* find_seat(PlayerId id) const {
    const auto seat = std::ranges::find(seats, id, &OwnSeat::id);
    return seat == seats.end() ? nullptr : &*seat;
  }
  bool is_own(PlayerId id) const { return find_seat(id) != nullptr; }
  std::uint8_t label() const { return static_cast<std::uint8_t>(tick / ticks_per_snapshot); }

  bool operator==(const Snapshot&) const = default;
};

// The latest snapshots of one stream, which later ones are coded against.
class SnapshotHistory {
 public:
  static constexpr int capacity = 32;

  static std::size_t place_of(Tick tick) { return tick / ticks_per_snapshot % capacity; }

  const Snapshot* find(std::uint8_t label) const;
  // Returns the slot for this tick's snapshot, with its old vectors to reuse.
  Snapshot& slot_for(Tick tick) { return slots_[place_of(tick)]; }
  void clear();

 private:
  std::array<Snapshot, capacity> slots_;
};

// The tail of a snapshot. It does not depend on the receiver, so a server encodes it once for many clients.
struct CodedTracks {
  std::vector<PoseTrack> tracks;  // as a reader will hold them
  Bytes bytes;
};

// Codes one tick's `poses` as changes from the baseline's tracks, which stand in for the `skipped` players.
// All three are sorted by id.
CodedTracks encode_tracks(Tick tick, std::span<const Pose> poses, std::span<const PlayerId> skipped,
                          std::span<const PoseTrack> baseline);

// Writes the snapshot as a change from the baseline, which may be null. The tracks of neither are read:
// `tail` has them, coded against that baseline's.
void encode_snapshot(Snapshot& snapshot, const Snapshot* baseline, ByteSpan tail, Bytes& out);

// Throws Malformed if the snapshot does not fit the level.
void check_against(const Level& level, const Snapshot& snapshot);

// Returns false if the snapshot builds on one that `history` lacks, or is from a later version. It runs no
// rules of the game. Throws Malformed.
bool decode_snapshot(ByteSpan bytes, const SnapshotHistory& history, Snapshot& snapshot);

}  // namespace sidelong
