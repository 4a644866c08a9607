#include "server/host/broadcast.hpp"

#include <algorithm>
#include <utility>

namespace sidelong {
namespace {

constexpr Vec2 sight_cells{28, 18};
// Bounds the search where every client needs its own bytes, as when a large match is spread over a level.
constexpr std::size_t most_tails = 48;

}  // namespace

void Broadcast::take(const World& world, const Level& level, Tick server_tick, std::uint32_t round_number) {
  world_ = &world;
  tick_ = server_tick;
  round_ = static_cast<std::uint8_t>(round_number);
  tails_.clear();
  poses_.clear();
  for (const Entrant& entrant : world.entrants) poses_.push_back(pose_of(entrant.id, entrant.player, tick_));
  // On a far layer, an echo is nearer than its player by the layer's scale.
  for (const Axis axis : {Axis::x, Axis::y}) {
    const auto scale_of = [&](const Layer& layer) { return layer.scale[axis]; };
    const Fixed farthest = scale_of(*std::ranges::min_element(level.layers, {}, scale_of));
    sight_[axis] = static_cast<int>(sight_cells[axis] * Pose::steps_per_cell / farthest.to_double());
  }
}

const Broadcast::Tail& Broadcast::tail_for(const SharedTracks& baseline,
                                           const std::vector<PlayerId>& skipped) {
  for (const Tail& tail : tails_) {
    if (tail.baseline == baseline && tail.skipped == skipped) return tail;
  }
  CodedTracks coded =
      encode_tracks(tick_, poses_, skipped, baseline ? std::span(*baseline) : std::span<const Track>());
  // Clients who came to the same tracks by different ways must hold one pointer, to share again later.
  const auto same =
      std::ranges::find_if(tails_, [&](const Tail& tail) { return *tail.tracks == coded.tracks; });
  SharedTracks tracks = same != tails_.end()
                            ? same->tracks
                            : std::make_shared<const std::vector<Track>>(std::move(coded.tracks));
  if (tails_.size() == most_tails) tails_.pop_back();
  return tails_.emplace_back(Tail{baseline, skipped, std::move(tracks), std::move(coded.bytes)});
}

}  // namespace sidelong
