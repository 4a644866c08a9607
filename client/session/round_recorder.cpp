#include "client/session/round_recorder.hpp"

#include <algorithm>
#include <utility>

namespace sidelong {

void RoundRecorder::add(const ServerMessage& message) {
  if (writer_) writer_->add(message);
}

void RoundRecorder::add(const Snapshot& snapshot, std::span<const Lantern> lanterns, const MatchState& match,
                        const std::shared_ptr<const LevelBundle>& level) {
  constexpr Tick ticks_after_results = 2 * ticks_per_second;
  const Tick tick = snapshot.tick - match.round.start;
  if (!config_.on_recording || match.round.in_lobby ||
      (match.results && tick > match.results->ended + ticks_after_results))
    return finish();
  if (!writer_) writer_.emplace(match, level, tick);
  std::vector<Pose> poses;
  for (const PoseTrack& track : snapshot.tracks) {
    if (track.pose.tick == snapshot.tick && !snapshot.is_own(track.pose.id)) poses.push_back(track.pose);
  }
  for (const auto& [id, player] : snapshot.seats) {
    Pose& pose = poses.emplace_back(pose_of(id, player, tick));
    const auto track =
        std::ranges::find(snapshot.tracks, id, [](const PoseTrack& one) { return one.pose.id; });
    if (track != snapshot.tracks.end())
      pose.flags |= track->pose.flags & -pose_flag::bounce_parity;  // the flags that only the server knows
    if (!config_.is_automatic && !match.round.is_practice && mode_of(match.round.mode).is_race())
      writer_->note_own_finish(id, player.score.finish_tick);
  }
  std::ranges::sort(poses, {}, &Pose::id);
  writer_->add(tick, poses, lanterns);
}

void RoundRecorder::finish() {
  const std::optional<ReplayWriter> writer = std::exchange(writer_, std::nullopt);
  if (writer) config_.on_recording(writer->recording());
}

}  // namespace sidelong
