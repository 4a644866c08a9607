#include "server/host/pose_encoder.hpp"

#include <algorithm>
#include <utility>

namespace sidelong {
namespace {

constexpr Vec2 view_range_cells{28, 18};
// Bounds the search where every client needs its own bytes, as when a large match is spread over a level.
constexpr std::size_t max_tails = 48;

}  // namespace

void PoseEncoder::note_events(const Events& events) {
  if (poses_.size() > max_players_with_bounce_flags) return;
  for (const Event& event : events) {
    if (event.kind == EventKind::bounce) bounce_parity_.flip(event.player);
  }
}

void PoseEncoder::take(const World& world, const Level& level, Tick server_tick, std::uint32_t round_number) {
  world_ = &world;
  tick_ = server_tick;
  round_ = static_cast<std::uint8_t>(round_number);
  tails_.clear();
  poses_.clear();
  for (const PlayerSlot& slot : world.slots) {
    // Everybody is sent these poses, so a bad one is the round's fault and not one connection's.
    if (!is_within_limits(slot.player.body)) throw std::logic_error("a player is out of bounds");
    Pose& pose = poses_.emplace_back(pose_of(slot.id, slot.player, tick_));
    if (slot.player.ride.mover != 0) pose.flags |= ride_flags_of(slot, level, world.tick);
    if (bounce_parity_[slot.id]) pose.flags |= pose_flag::bounce_parity;
  }
  // On a far layer, an echo is nearer than its player by the layer's scale.
  for (const Axis axis : {Axis::x, Axis::y}) {
    const auto scale_of = [&](const Layer& layer) { return layer.scale[axis]; };
    const Fixed farthest = scale_of(*std::ranges::min_element(level.layers, {}, scale_of));
    view_range_[axis] =
        static_cast<int>(view_range_cells[axis] * Pose::steps_per_cell / farthest.to_double());
  }
}

const PoseEncoder::Tail& PoseEncoder::tail_for(const SharedTracks& baseline,
                                               const std::vector<PlayerId>& skipped) {
  for (const Tail& tail : tails_) {
    if (tail.baseline == baseline && tail.skipped == skipped) return tail;
  }
  CodedTracks coded =
      encode_tracks(tick_, poses_, skipped, baseline ? std::span(*baseline) : std::span<const PoseTrack>());
  // Clients that reached the same tracks from different baselines must hold one pointer, to share later
  // tails.
  const auto same =
      std::ranges::find_if(tails_, [&](const Tail& tail) { return *tail.tracks == coded.tracks; });
  SharedTracks tracks = same != tails_.end()
                            ? same->tracks
                            : std::make_shared<const std::vector<PoseTrack>>(std::move(coded.tracks));
  if (tails_.size() == max_tails) tails_.pop_back();
  return tails_.emplace_back(Tail{baseline, skipped, std::move(tracks), std::move(coded.bytes)});
}

}  // namespace sidelong
