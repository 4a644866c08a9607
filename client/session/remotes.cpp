#include "client/session/remotes.hpp"

#include <algorithm>

#include "client/frame/pose_line.hpp"

namespace sidelong {
namespace {

constexpr std::size_t poses_kept = 16;

bool is_in_world(const Room& room, PlayerId id) {
  const auto member = room.members.find(id);
  return member != room.members.end() && member->second.is_playing();
}

}  // namespace

void Remotes::add(const Snapshot& snapshot) {
  auto line = lines_.begin();
  for (const Track& track : snapshot.tracks) {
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

void Remotes::keep_members_of(const Room& room) {
  std::erase_if(lines_, [&](const Line& line) { return !is_in_world(room, line.id); });
}

void Remotes::show(const Room& room, double tick, std::vector<ShownPlayer>& players) const {
  for (const Line& line : lines_) {
    if (!is_in_world(room, line.id)) continue;
    place_at(line.poses, tick, players.emplace_back(shown_member(room, room.members.at(line.id))));
  }
}

void Remotes::list_heads(Tick tick, const Box& nearby, PartyId own_party, std::vector<Head>& heads) const {
  constexpr Look out_of_reach = look::shielded | look::dead | look::ghost | look::finished;
  constexpr Tick stale_ticks = ticks_per_second;  // a pose that came in after its player had left
  ShownPlayer player;
  for (const Line& line : lines_) {
    const Pose& newest = line.poses.back();
    if (tick - newest.tick > stale_ticks) continue;
    Vec position = nearest_vec(steps_to_cells(newest.position));
    player.look = newest.look;
    if (nearby.overlaps({position, position})) {
      place_at(line.poses, tick, player);
      position = nearest_vec(player.position);
    }
    if (!(player.look & out_of_reach))
      heads.push_back({position, line.id, static_cast<PartyId>(own_party + 1)});
  }
}

void Remotes::add_moves(double from, double to, Events& events) const {
  for (const Line& line : lines_) sidelong::add_moves(line.poses, from, to, events);
}

}  // namespace sidelong
