#include "server/host/snapshot_feed.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <utility>

#include "shared/net/transport.hpp"

namespace sidelong {
namespace {

constexpr Vec2 sight_cells{28, 18};
constexpr int turns_in_sight = 2;  // in a large match: 15 updates a second
constexpr int turns_out_of_sight = 8;

// Below 1 if one of the client's seats could see the pose. A spectator may be looking anywhere.
double remoteness(const Pose& pose, const Snapshot& snapshot, Cell sight) {
  if (snapshot.seats.empty()) return 0;
  double nearest = INT_MAX;
  for (const OwnSeat& seat : snapshot.seats) {
    const Cell apart = pose.position - cell_of(seat.player.body.position) * Pose::steps_per_cell;
    nearest =
        std::min(nearest, std::max(1.0 * std::abs(apart.x) / sight.x, 1.0 * std::abs(apart.y) / sight.y));
  }
  return nearest;
}

void choose_poses(Broadcast& broadcast, Snapshot& snapshot, PartyId party) {
  const std::vector<Entrant>& entrants = broadcast.world->entrants;
  snapshot.seats.clear();
  for (const Entrant& entrant : entrants) {
    if (entrant.party == party) snapshot.seats.push_back({entrant.id, entrant.player});
  }
  broadcast.fresh.clear();
  broadcast.skipped.clear();
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    if (entrants[i].party == party) continue;
    const Pose& pose = broadcast.poses[i];
    const int turn = snapshot.label() + pose.id;
    const bool is_due = entrants.size() <= small_match || turn % turns_out_of_sight == 0 ||
                        (turn % turns_in_sight == 0 &&
                         ((pose.look & look::pinned) || remoteness(pose, snapshot, broadcast.sight) < 1));
    if (is_due) {
      broadcast.fresh.push_back(pose);
    } else {
      broadcast.skipped.push_back(pose.id);
    }
  }
}

void skip_farthest_quarter(Broadcast& broadcast, const Snapshot& snapshot) {
  std::vector<Pose>& fresh = broadcast.fresh;
  const auto first_skipped = fresh.begin() + std::ssize(fresh) * 3 / 4;
  std::ranges::nth_element(fresh, first_skipped, {},
                           [&](const Pose& pose) { return remoteness(pose, snapshot, broadcast.sight); });
  for (auto pose = first_skipped; pose != fresh.end(); ++pose) broadcast.skipped.push_back(pose->id);
  fresh.erase(first_skipped, fresh.end());
  std::ranges::sort(fresh, {}, &Pose::id);
  std::ranges::sort(broadcast.skipped);
}

}  // namespace

void Broadcast::take(const World& from, const Level& level, Tick server_tick, std::uint32_t round_number) {
  world = &from;
  tick = server_tick;
  round = static_cast<std::uint8_t>(round_number);
  poses.clear();
  for (const Entrant& entrant : from.entrants) poses.push_back(pose_of(entrant.id, entrant.player, tick));
  // On a far layer, an echo is nearer than its player by the layer's scale.
  for (const Axis axis : {Axis::x, Axis::y}) {
    const auto scale_of = [&](const Layer& layer) { return layer.scale[axis]; };
    const Fixed farthest = scale_of(*std::ranges::min_element(level.layers, {}, scale_of));
    sight[axis] = static_cast<int>(sight_cells[axis] * Pose::steps_per_cell / farthest.to_double());
  }
}

void SnapshotFeed::acknowledge(std::uint8_t label) {
  const Snapshot* snapshot = history_.find(label);
  if (!snapshot || snapshot->tick <= acknowledged_) return;
  const Tick oldest =
      std::max({acknowledged_, snapshot->tick - SnapshotHistory::capacity * ticks_per_snapshot, 0});
  for (Tick tick = oldest; tick < snapshot->tick; tick += ticks_per_snapshot) {
    Snapshot& outdated = history_.slot_for(tick);
    if (outdated.tick != tick) continue;
    outdated.tick = never;
    if (outdated.others.capacity() > 0) spare_lists_.push_back(std::exchange(outdated.others, {}));
  }
  acknowledged_ = snapshot->tick;
}

void SnapshotFeed::restart() {
  history_.clear();
  acknowledged_ = -1;
}

ByteSpan SnapshotFeed::next(Broadcast& broadcast, PartyId party, std::uint8_t changes,
                            std::optional<int> earliness) {
  const bool has_baseline =
      acknowledged_ >= 0 && broadcast.tick - acknowledged_ < SnapshotHistory::capacity * ticks_per_snapshot;
  const Snapshot* baseline = has_baseline ? &history_.slot_for(acknowledged_) : nullptr;
  Snapshot& snapshot = history_.slot_for(broadcast.tick);
  if (snapshot.others.capacity() == 0 && !spare_lists_.empty()) {
    snapshot.others = std::move(spare_lists_.back());
    spare_lists_.pop_back();
  }
  snapshot.tick = broadcast.tick;
  snapshot.round = broadcast.round;
  snapshot.changes = changes;
  snapshot.earliness = earliness;
  choose_poses(broadcast, snapshot, party);
  for (;;) {
    encode_snapshot(snapshot, broadcast.fresh, broadcast.skipped, baseline, broadcast.bytes);
    if (broadcast.bytes.size() <= max_unreliable_bytes || broadcast.fresh.empty()) return broadcast.bytes;
    skip_farthest_quarter(broadcast, snapshot);
  }
}

}  // namespace sidelong
