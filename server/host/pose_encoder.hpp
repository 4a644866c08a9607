#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "shared/protocol/snapshot.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

using SharedTracks = std::shared_ptr<const std::vector<PoseTrack>>;

// One tick's poses, taken once for all clients, and coded once for all those who need the same bytes.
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

  // Valid until the next call. `skipped` is sorted.
  const Tail& tail_for(const SharedTracks& baseline, const std::vector<PlayerId>& skipped);

  const World& world() const { return *world_; }
  Tick tick() const { return tick_; }
  std::uint8_t round() const { return round_; }
  std::span<const Pose> poses() const { return poses_; }
  // In steps: how far off a player, or their echo, can be on a screen.
  Cell view_range() const { return view_range_; }
  // Room to write one client's datagram in.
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
