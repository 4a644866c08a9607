#pragma once

#include <array>
#include <optional>
#include <span>

#include "server/host/pose_encoder.hpp"

namespace sidelong {

// One client's stream of snapshots.
class SnapshotStream {
 public:
  void acknowledge(std::uint8_t label);
  void restart();

  // Returns the next snapshot, which fits one datagram and is valid until `encoder` is next used. `seats` may
  // hold no_player. At most `max_held` snapshots are kept for the client to acknowledge.
  ByteSpan next(PoseEncoder& encoder, std::span<const PlayerId> seats, std::uint8_t changes,
                std::optional<int> input_lead, std::size_t max_held = SnapshotHistory::capacity);

 private:
  void forget(Tick tick);
  std::size_t count_held(Tick now);
  SharedTracks& tracks_of(Tick tick) { return tracks_[SnapshotHistory::place_of(tick)]; }

  SnapshotHistory history_;  // without the tracks, which are shared with other clients
  std::array<SharedTracks, SnapshotHistory::capacity> tracks_;
  Tick acknowledged_ = -1;
};

}  // namespace sidelong
