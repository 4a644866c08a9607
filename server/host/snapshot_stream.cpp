#include "server/host/snapshot_stream.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "shared/net/transport.hpp"

namespace sidelong {
namespace {

constexpr int interval_in_sight = 2;  // in a large match: 15 updates a second
constexpr int interval_out_of_sight = 8;

// Returns a distance that is below 1 if one of the client's seats could see the pose. A spectator may be
// looking anywhere.
double view_distance(const Pose& pose, const Snapshot& snapshot, Cell view_range) {
  if (snapshot.seats.empty()) return 0;
  double nearest = INT_MAX;
  for (const OwnSeat& seat : snapshot.seats) {
    const Cell apart = pose.position - cell_of(seat.player.body.position) * Pose::steps_per_cell;
    nearest = std::min(
        nearest, std::max(1.0 * std::abs(apart.x) / view_range.x, 1.0 * std::abs(apart.y) / view_range.y));
  }
  return nearest;
}

std::vector<PlayerId> players_not_due(const PoseEncoder& encoder, const Snapshot& snapshot) {
  std::vector<PlayerId> skipped;
  if (encoder.poses().size() <= small_match) return skipped;
  skipped.reserve(encoder.poses().size());
  for (const Pose& pose : encoder.poses()) {
    const int turn = snapshot.label() + pose.id;
    const bool is_due =
        turn % interval_out_of_sight == 0 ||
        (turn % interval_in_sight == 0 &&
         ((pose.flags & pose_flag::pinned) || view_distance(pose, snapshot, encoder.view_range()) < 1));
    if (!is_due) skipped.push_back(pose.id);
  }
  return skipped;
}

void skip_farthest_quarter(const PoseEncoder& encoder, const Snapshot& snapshot,
                           std::vector<PlayerId>& skipped) {
  std::vector<Pose> due;
  for (const Pose& pose : encoder.poses()) {
    if (!std::ranges::binary_search(skipped, pose.id)) due.push_back(pose);
  }
  const auto first_skipped = due.begin() + std::ssize(due) * 3 / 4;
  std::ranges::nth_element(due, first_skipped, {}, [&](const Pose& pose) {
    return view_distance(pose, snapshot, encoder.view_range());
  });
  for (auto pose = first_skipped; pose != due.end(); ++pose) skipped.push_back(pose->id);
  std::ranges::sort(skipped);
}

// Adds the lanterns, and the doors' changes of the last `age` ticks. `viewer` is one of the client's seats,
// or null.
void describe_movers(const World& world, const PlayerSlot* viewer, Tick age, Snapshot& snapshot) {
  snapshot.lanterns.resize(world.lanterns.size());
  for (std::size_t i = 0; i < world.lanterns.size(); ++i) {
    describe_lantern(world.lanterns[i], world.tick, age, viewer ? &viewer->lanterns[i] : nullptr,
                     snapshot.lanterns[i]);
  }
  snapshot.doors.clear();
  for (const DoorChange& change : world.recent_doors) {
    const bool is_own = !mode_of(world.mode).isolates_players || snapshot.is_own(change.owner);
    if (is_own && world.tick - change.made() < age && snapshot.doors.size() < max_snapshot_doors)
      snapshot.doors.push_back(change);
  }
}

// Halves the lanterns' paths, which costs their riders a correction. Returns false if they are at their
// shortest.
bool shorten_paths(Snapshot& snapshot) {
  if (snapshot.lanterns.empty() || snapshot.lanterns.front().path.size() < 2 * LanternState::overlap)
    return false;
  for (LanternState& lantern : snapshot.lanterns)
    lantern.path.erase(lantern.path.begin(), lantern.path.begin() + std::ssize(lantern.path) / 2);
  return true;
}

}  // namespace

void SnapshotStream::acknowledge(std::uint8_t label) {
  const Snapshot* snapshot = history_.find(label);
  if (!snapshot || snapshot->tick <= acknowledged_) return;
  // Nothing will be coded against older snapshots, so a client holds only a few lists of tracks.
  const Tick oldest =
      std::max({acknowledged_, snapshot->tick - SnapshotHistory::capacity * ticks_per_snapshot, 0});
  for (Tick tick = oldest; tick < snapshot->tick; tick += ticks_per_snapshot) forget(tick);
  acknowledged_ = snapshot->tick;
}

void SnapshotStream::forget(Tick tick) {
  Snapshot& snapshot = history_.slot_for(tick);
  if (snapshot.tick != tick) return;
  snapshot.tick = never;
  tracks_of(tick).reset();
}

// Also forgets those that should have been acknowledged by now, to make way for newer ones.
std::size_t SnapshotStream::count_held(Tick now) {
  for (int place = 0; place < SnapshotHistory::capacity; ++place) {
    const Tick tick = history_.slot_for(place * ticks_per_snapshot).tick;
    if (tick != never && tick != acknowledged_ && now - tick > ticks_per_second / 2) forget(tick);
  }
  return tracks_.size() - std::ranges::count(tracks_, nullptr);
}

void SnapshotStream::restart() {
  history_.clear();
  tracks_ = {};
  acknowledged_ = -1;
}

ByteSpan SnapshotStream::next(PoseEncoder& encoder, std::span<const PlayerId> seats, std::uint8_t changes,
                              std::optional<int> input_lead, std::size_t max_held) {
  const Tick tick = encoder.tick();
  const bool has_baseline =
      acknowledged_ >= 0 && tick - acknowledged_ < SnapshotHistory::capacity * ticks_per_snapshot;
  const Snapshot* baseline = has_baseline ? &history_.slot_for(acknowledged_) : nullptr;
  const SharedTracks none;
  const SharedTracks& baseline_tracks = has_baseline ? tracks_of(acknowledged_) : none;

  Snapshot& snapshot = history_.slot_for(tick);
  snapshot.tick = tick;
  snapshot.round = encoder.round();
  snapshot.changes = changes;
  snapshot.input_lead = input_lead;
  snapshot.seats.clear();
  const PlayerSlot* viewer = nullptr;
  for (const PlayerId id : seats) {
    const PlayerSlot* slot = id == no_player ? nullptr : encoder.world().find(id);
    if (!slot) continue;
    snapshot.seats.push_back({id, slot->player});
    viewer = slot;
  }
  std::ranges::sort(snapshot.seats, {}, &OwnSeat::id);
  describe_movers(encoder.world(), viewer, has_baseline ? tick - acknowledged_ : never, snapshot);

  Bytes& datagram = encoder.datagram();
  for (std::vector<PlayerId> skipped = players_not_due(encoder, snapshot);;) {
    const PoseEncoder::Tail& tail = encoder.tail_for(baseline_tracks, skipped);
    encode_snapshot(snapshot, baseline, tail.bytes, datagram);
    const bool skips_all = skipped.size() == encoder.poses().size();
    if (datagram.size() <= max_unreliable_bytes || (skips_all && !shorten_paths(snapshot))) {
      tracks_of(tick) = tail.tracks;
      if (max_held < SnapshotHistory::capacity && count_held(tick) > max_held) forget(tick);
      return datagram;
    }
    if (!skips_all) skip_farthest_quarter(encoder, snapshot, skipped);
  }
}

}  // namespace sidelong
