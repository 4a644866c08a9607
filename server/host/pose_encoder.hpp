#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "shared/protocol/limits.hpp"
#include "shared/protocol/snapshot.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

using SharedTracks = std::shared_ptr<const std::vector<PoseTrack>>;

// Takes one tick's poses once for all clients, and encodes them once for all that need the same bytes.
class PoseEncoder {
 public:
  struct Tail {
    SharedTracks baseline;  // may be null
    std::vector<PlayerId> skipped;
    SharedTracks tracks;
    Bytes bytes;
  };

  // Call it after every step.
  void note_events(const Events& events);
  void take(const World& world, const Level& level, Tick server_tick, std::uint32_t round_number);

  // The result is valid until the next call. `skipped` must be sorted.
  const Tail& tail_for(const SharedTracks& baseline, const std::vector<PlayerId>& skipped);

  const World& world() const { return *world_; }
  Tick tick() const { return tick_; }
  std::uint8_t round() const { return round_; }
  std::span<const Pose> poses() const { return poses_; }
  // Returns how far off a player, or their echo, can be on a screen, in pose steps.
  Cell view_range() const { return view_range_; }
  // Returns a scratch buffer for one client's datagram.
  Bytes& datagram() { return datagram_; }

 private:
  const World* world_ = nullptr;
  Tick tick_ = 0;
  std::uint8_t round_ = 0;
  std::bitset<limits::players> bounce_parity_;
  std::vector<Pose> poses_;
  Cell view_range_;
  std::vector<Tail> tails_;
  Bytes datagram_;
};

}  // namespace sidelong
