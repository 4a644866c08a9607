#pragma once

#include <vector>

#include "shared/protocol/snapshot.hpp"
#include "shared/sim/world.hpp"

namespace sidelong {

// One tick's poses, taken once for all clients, and room for the work on each client's snapshot.
struct Broadcast {
  const World* world = nullptr;
  Tick tick = 0;  // the server's
  std::uint8_t round = 0;
  std::vector<Pose> poses;  // as the world's entrants
  Cell sight;               // in steps: how far off a player, or their echo, can be on a screen

  std::vector<Pose> fresh;
  std::vector<PlayerId> skipped;
  Bytes bytes;

  void take(const World& from, const Level& level, Tick server_tick, std::uint32_t round_number);
};

// One client's stream of snapshots.
class SnapshotFeed {
 public:
  void acknowledge(std::uint8_t label);
  void restart();

  // Fits one datagram. Valid until the broadcast is next used.
  ByteSpan next(Broadcast& broadcast, PartyId party, std::uint8_t changes, std::optional<int> earliness);

 private:
  SnapshotHistory history_;
  Tick acknowledged_ = -1;
  // From snapshots older than that. Reusing them keeps a few lists a client in memory and in the cache.
  std::vector<std::vector<Track>> spare_lists_;
};

}  // namespace sidelong
