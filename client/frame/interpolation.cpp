#include "client/frame/interpolation.hpp"

#include <algorithm>

namespace sidelong {
namespace {

constexpr double max_extrapolation_ticks = 4;
// Only the end of its poses tells that a spare body has been taken over.
constexpr double spare_linger_ticks = 12;

// Whether a respawn or a revival separates the poses, so that they must not be interpolated.
bool is_teleport(const Pose& from, const Pose& to) {
  const bool came_back = from.flags & ~to.flags & (pose_flag::dead | pose_flag::ghost);
  return came_back || length(steps_to_cells(to.position - from.position)) > to.tick - from.tick;
}

auto first_after(std::span<const Pose> poses, double tick) {
  return std::ranges::upper_bound(poses, tick, {}, [](const Pose& pose) -> double { return pose.tick; });
}

// Whether the player starts to rise fast with no floor, wall or dash to explain it.
bool takes_off_in_the_air(const Pose& earlier, const Pose& before, const Pose& pose) {
  constexpr int fast_steps_per_tick = 3;
  constexpr PoseFlags other_causes =
      pose_flag::grounded | pose_flag::sliding | pose_flag::dashing | pose_flag::dead;
  const auto rises_fast = [](const Pose& from, const Pose& to) {
    return to.position.y - from.position.y >= fast_steps_per_tick * (to.tick - from.tick);
  };
  return rises_fast(before, pose) && !rises_fast(earlier, before) &&
         !((earlier.flags | before.flags | pose.flags) & other_causes);
}

}  // namespace

void interpolate_pose(std::span<const Pose> poses, double tick, FramePlayer& player) {
  const auto to = std::min(first_after(poses, tick), poses.end() - 1);
  const auto from = to == poses.begin() ? to : to - 1;
  const Pose& latest = tick >= to->tick ? *to : *from;
  player.position = steps_to_cells(latest.position);
  player.velocity = {};
  if (from != to && !is_teleport(*from, *to)) {
    Vec2 per_tick = steps_to_cells(to->position - from->position) / (to->tick - from->tick);
    if (tick >= to->tick && (to->flags & pose_flag::grounded)) per_tick.y = 0;
    player.position += per_tick * (std::min(tick, to->tick + max_extrapolation_ticks) - latest.tick);
    player.velocity = per_tick * ticks_per_second;
  }
  player.flags = latest.flags;
  player.rule_camera = latest.flags & pose_flag::pinned ? steps_to_cells(latest.pin) : player.position;
}

void add_movement_events(std::span<const Pose> poses, double from, double to, std::size_t players,
                         Events& events) {
  for (auto pose = first_after(poses, from); pose != poses.end() && pose->tick <= to; ++pose) {
    if (pose == poses.begin() || (pose->flags & (pose_flag::dead | pose_flag::ghost))) continue;
    const Pose& before = *(pose - 1);
    const PoseFlags gained = pose->flags & ~before.flags;
    const PoseFlags lost = before.flags & ~pose->flags;
    const Cell moved = pose->position - before.position;
    const auto add_if = [&](bool happened, EventKind kind, const Pose& where) {
      if (happened)
        events.push_back({kind, pose->id, pose->tick, to_fixed_vec(steps_to_cells(where.position))});
    };
    add_if((lost & pose_flag::grounded) && moved.y > 0, EventKind::jump, before);
    add_if((lost & pose_flag::sliding) && moved.y > 0, EventKind::wall_jump, before);
    add_if((gained & pose_flag::grounded) && moved.y < 0, EventKind::land, *pose);
    add_if(gained & pose_flag::dashing, EventKind::dash, before);
    const bool seems_to_bounce = players >= max_players_with_bounce_flags && pose - poses.begin() >= 2 &&
                                 takes_off_in_the_air(*(pose - 2), before, *pose);
    add_if(((gained | lost) & pose_flag::bounce_parity) || seems_to_bounce, EventKind::bounce, *pose);
    add_if(gained & pose_flag::pinned, EventKind::pin, *pose);
    add_if(lost & pose_flag::pinned, EventKind::unpin, *pose);
  }
}

const Member* member_shown_by(const MatchState& match, std::span<const Pose> poses, double tick) {
  if (const auto member = match.members.find(poses.back().id); member != match.members.end()) {
    return member->second.is_playing() ? &member->second : nullptr;
  }
  const bool is_spare = poses.back().id == spare_id && tick - poses.back().tick < spare_linger_ticks;
  const auto lone =
      std::ranges::find_if(match.members, [](const auto& entry) { return entry.second.is_playing(); });
  return is_spare && lone != match.members.end() ? &lone->second : nullptr;
}

FramePlayer frame_player_from(const MatchState& match, const Member& member, std::span<const Pose> poses,
                              double tick) {
  FramePlayer player = frame_player_for(match, member);
  interpolate_pose(poses, tick, player);
  player.is_spare = poses.back().id != member.id;
  player.id = poses.back().id;
  return player;
}

FramePlayer frame_player_for(const MatchState& match, const Member& member) {
  const auto score = match.scores.find(member.id);
  return {.id = member.id,
          .name = member.choice.name,
          .colour = member.choice.colour,
          .score = score == match.scores.end() ? Score{} : score->second,
          .level_state = &match.level_state_of(member.id)};
}

}  // namespace sidelong
