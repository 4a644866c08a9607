#include "client/frame/pose_line.hpp"

#include <algorithm>

namespace sidelong {
namespace {

constexpr double longest_glide_ticks = 4;

// A respawn or a revival: nothing lies between the two.
bool is_leap(const Pose& from, const Pose& to) {
  const bool came_back = from.look & ~to.look & (look::dead | look::ghost);
  return came_back || length(steps_to_cells(to.position - from.position)) > to.tick - from.tick;
}

auto first_after(std::span<const Pose> poses, double tick) {
  return std::ranges::upper_bound(poses, tick, {}, [](const Pose& pose) -> double { return pose.tick; });
}

}  // namespace

void place_at(std::span<const Pose> poses, double tick, ShownPlayer& player) {
  const auto to = std::min(first_after(poses, tick), poses.end() - 1);
  const auto from = to == poses.begin() ? to : to - 1;
  const Pose& latest = tick >= to->tick ? *to : *from;
  player.position = steps_to_cells(latest.position);
  player.velocity = {};
  if (from != to && !is_leap(*from, *to)) {
    Vec2 per_tick = steps_to_cells(to->position - from->position) / (to->tick - from->tick);
    if (tick >= to->tick && (to->look & look::grounded)) per_tick.y = 0;
    player.position += per_tick * (std::min(tick, to->tick + longest_glide_ticks) - latest.tick);
    player.velocity = per_tick * ticks_per_second;
  }
  player.look = latest.look;
  player.rule_camera = latest.look & look::pinned ? steps_to_cells(latest.pin) : player.position;
}

void add_moves(std::span<const Pose> poses, double from, double to, Events& events) {
  for (auto pose = first_after(poses, from); pose != poses.end() && pose->tick <= to; ++pose) {
    if (pose == poses.begin() || (pose->look & (look::dead | look::ghost))) continue;
    const Pose& before = *(pose - 1);
    const Look gained = pose->look & ~before.look;
    const Look lost = before.look & ~pose->look;
    const Cell moved = pose->position - before.position;
    const auto add_if = [&](bool happened, EventKind kind, const Pose& where) {
      if (happened)
        events.push_back({kind, pose->id, pose->tick, nearest_vec(steps_to_cells(where.position))});
    };
    add_if((lost & look::grounded) && moved.y > 0, EventKind::jump, before);
    add_if((lost & look::sliding) && moved.y > 0, EventKind::wall_jump, before);
    add_if((gained & look::grounded) && moved.y < 0, EventKind::land, *pose);
    add_if(gained & look::dashing, EventKind::dash, before);
    add_if(gained & look::pinned, EventKind::pin, *pose);
    add_if(lost & look::pinned, EventKind::unpin, *pose);
  }
}

ShownPlayer shown_member(const Room& room, const Member& member) {
  const auto score = room.scores.find(member.id);
  return {.id = member.id,
          .name = member.choice.name,
          .colour = member.choice.colour,
          .score = score == room.scores.end() ? Score{} : score->second,
          .fates = &room.fates_of(member.id)};
}

}  // namespace sidelong
