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
  auto line = lines_.begin();
  for (const PoseTrack& track : snapshot.tracks) {
    const Pose& pose = track.pose;
    if (pose.tick != snapshot.tick || snapshot.is_own(pose.id)) continue;
    while (line != lines_.end() && line->id < pose.id) ++line;
    if (line == lines_.end() || line->id != pose.id) line = lines_.insert(line, {pose.id});
    std::vector<Pose>& poses = line->poses;
    auto place = poses.end();
    while (place != poses.begin() && (place - 1)->tick > pose.tick) --place;
    if (place == poses.begin() || (place - 1)->tick != pose.tick) poses.insert(place, pose);
    if (poses.size() == 2 * poses_kept) poses.erase(poses.begin(), poses.begin() + poses_kept);
  }
}

void RemotePlayers::keep_members_of(const MatchState& match) {
  std::erase_if(lines_, [&](const Line& line) { return !is_in_world(match, line.id); });
}

void RemotePlayers::show(const MatchState& match, double tick, std::vector<FramePlayer>& players) const {
  for (const Line& line : lines_) {
    if (!is_in_world(match, line.id)) continue;
    place_at(line.poses, tick, players.emplace_back(frame_player_for(match, match.members.at(line.id))));
  }
}

void RemotePlayers::list_heads(Tick tick, const Box& nearby, PartyId own_party,
                               std::vector<Head>& heads) const {
  constexpr PoseFlags out_of_reach =
      pose_flag::shielded | pose_flag::dead | pose_flag::ghost | pose_flag::finished;
  constexpr Tick stale_ticks = ticks_per_second;  // a pose that came in after its player had left
  FramePlayer player;
  for (const Line& line : lines_) {
    const Pose& newest = line.poses.back();
    if (tick - newest.tick > stale_ticks) continue;
    FixedVec position = to_fixed_vec(steps_to_cells(newest.position));
    player.flags = newest.flags;
    if (nearby.overlaps({position, position})) {
      place_at(line.poses, tick, player);
      position = to_fixed_vec(player.position);
    }
    if (!(player.flags & out_of_reach))
      heads.push_back({position, line.id, static_cast<PartyId>(own_party + 1)});
  }
}

void RemotePlayers::add_moves(double from, double to, Events& events) const {
  for (const Line& line : lines_) sidelong::add_moves(line.poses, from, to, events);
}

}  // namespace sidelong
