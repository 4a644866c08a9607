#include "client/session/remote_players.hpp"

#include <algorithm>

#include "client/frame/interpolation.hpp"

namespace sidelong {
namespace {

constexpr std::size_t poses_kept = 16;

bool is_in_world(const MatchState& match, PlayerId id) {
  const auto member = match.members.find(id);
  return member != match.members.end() && member->second.is_playing();
}

}  // namespace

void RemotePlayers::add(const Snapshot& snapshot) {
  auto history = histories_.begin();
  for (const PoseTrack& track : snapshot.tracks) {
    const Pose& pose = track.pose;
    if (pose.tick != snapshot.tick || snapshot.is_own(pose.id)) continue;
    while (history != histories_.end() && history->id < pose.id) ++history;
    if (history == histories_.end() || history->id != pose.id)
      history = histories_.insert(history, {pose.id});
    std::vector<Pose>& poses = history->poses;
    auto place = poses.end();
    while (place != poses.begin() && (place - 1)->tick > pose.tick) --place;
    if (place == poses.begin() || (place - 1)->tick != pose.tick) poses.insert(place, pose);
    if (poses.size() == 2 * poses_kept) poses.erase(poses.begin(), poses.begin() + poses_kept);
  }
}

void RemotePlayers::keep_members_of(const MatchState& match) {
  std::erase_if(histories_, [&](const PoseHistory& history) { return !is_in_world(match, history.id); });
}

void RemotePlayers::show(const LanternPaths& paths, double tick, Frame& frame) const {
  const MatchState& match = *frame.match;
  for (const PoseHistory& history : histories_) {
    const Member* member = member_shown_by(match, history.poses, tick);
    if (!member) continue;
    FramePlayer& player = frame.players.emplace_back(frame_player_from(match, *member, history.poses, tick));
    place_rider(frame, paths, history.poses, tick, match.round.start, player);
  }
}

void RemotePlayers::list_heads(Tick tick, const Box& nearby, PartyId own_party,
                               std::vector<Head>& heads) const {
  constexpr PoseFlags out_of_reach =
      pose_flag::shielded | pose_flag::dead | pose_flag::ghost | pose_flag::finished | pose_flag::lantern_lag;
  constexpr Tick stale_ticks = ticks_per_second;  // a pose that came in after its player had left
  FramePlayer player;
  for (const PoseHistory& history : histories_) {
    const Pose& newest = history.poses.back();
    if (tick - newest.tick > stale_ticks) continue;
    FixedVec position = to_fixed_vec(steps_to_cells(newest.position));
    player.flags = newest.flags;
    if (nearby.overlaps({position, position})) {
      interpolate_pose(history.poses, tick, player);
      position = to_fixed_vec(player.position);
    }
    if (!(player.flags & out_of_reach))
      heads.push_back({position, history.id, static_cast<PartyId>(own_party + 1)});
  }
}

void RemotePlayers::add_movement_events(double from, double to, Events& events) const {
  for (const PoseHistory& history : histories_)
    sidelong::add_movement_events(history.poses, from, to, histories_.size(), events);
}

}  // namespace sidelong
