#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "shared/base/bytes.hpp"
#include "shared/protocol/pose.hpp"

namespace sidelong {

inline constexpr Tick ticks_per_snapshot = 2;
// Up to this many players, each is in every snapshot; beyond that, in every second one at most.
inline constexpr std::size_t small_match = 64;

// A pose, and how it was moving. Both ends work the movement out from the poses, so it is never sent.
struct Track {
  Pose pose;
  Cell drift;  // sixteenths of a step a tick

  bool operator==(const Track&) const = default;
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
  std::optional<int> earliness;
  std::vector<OwnSeat> seats;  // exact
  std::vector<Track> others;   // by id; those whose pose has an older tick were skipped this time

  std::uint8_t label() const { return static_cast<std::uint8_t>(tick / ticks_per_snapshot); }

  bool operator==(const Snapshot&) const = default;
};

// The latest snapshots of one stream. Each end keeps one, and they hold the same values.
class SnapshotHistory {
 public:
  static constexpr int capacity = 32;

  const Snapshot* find(std::uint8_t label) const;
  // The place for this tick's, with its old vectors to reuse.
  Snapshot& slot_for(Tick tick) { return slots_[tick / ticks_per_snapshot % capacity]; }
  void clear();

 private:
  std::array<Snapshot, capacity> slots_;
};

// Fills `snapshot.others` with the `fresh` poses, and with the baseline's for the `skipped` players, and
// writes the snapshot as a change from the baseline, which may be null. Both lists are sorted by id.
void encode_snapshot(Snapshot& snapshot, std::span<const Pose> fresh, std::span<const PlayerId> skipped,
                     const Snapshot* baseline, Bytes& out);

// False if it builds on a snapshot that `history` lacks, or is something from a later version. It runs no
// rules of the game. Throws Malformed.
bool decode_snapshot(ByteSpan bytes, const SnapshotHistory& history, Snapshot& snapshot);

}  // namespace sidelong
