#include "client/frame/riders.hpp"

#include <algorithm>
#include <cmath>

#include "shared/sim/movers.hpp"

namespace sidelong {
namespace {

// A player who steps on or off a mover glides to their place over this long.
constexpr double blend_ticks = 8;

Vec2 rider_shift(const Frame& frame, const LanternPaths& paths, const FramePlayer& player, PoseFlags flags,
                 double tick) {
  const Level& level = *frame.level;
  const std::size_t mover = flags >> pose_flag::ride_shift;
  if (mover < level.layers.size()) {
    const std::optional<LanternLink>& link = level.layers[mover].link;
    if (!link || link->lantern >= std::min(frame.lanterns.size(), paths.lanterns.size())) return {};
    const double lag = std::max<double>((flags & pose_flag::lantern_lag) >> pose_flag::lantern_lag_shift, 1);
    return smooth_lantern_offset(level, *link, frame.lanterns[link->lantern].position) -
           smooth_lantern_offset(level, *link, paths.position(link->lantern, tick - lag));
  }
  if (mover - level.layers.size() >= level.movers.size()) return {};
  const ThingId id = level.movers[mover - level.layers.size()].thing;
  return smooth_mover_offset(level, *player.level_state, id, frame.tick) -
         smooth_mover_offset(level, *player.level_state, id, tick);
}

}  // namespace

void LanternPaths::add(std::span<const LanternState> states, Tick tick) {
  if (states.size() != lanterns.size()) newest = -limits::last_tick;
  lanterns.resize(states.size());
  for (std::size_t i = 0; i < states.size(); ++i) update_lantern(lanterns[i], newest, states[i], tick);
  newest = tick;
}

Vec2 LanternPaths::position(std::size_t lantern, double tick) const {
  tick = std::clamp<double>(tick, newest - Lantern::path_ticks + 1, newest);
  const auto before = static_cast<Tick>(std::floor(tick));
  return lerp(to_vec2(lanterns[lantern].at(before)), to_vec2(lanterns[lantern].at(before + 1)),
              tick - before);
}

std::vector<FrameLantern> LanternPaths::at(double tick) const {
  std::vector<FrameLantern> shown(lanterns.size());
  for (std::size_t i = 0; i < shown.size(); ++i) shown[i] = {position(i, tick - 1), lanterns[i].bearer};
  return shown;
}

Vec2 smooth_lantern_offset(const Level& level, const LanternLink& link, Vec2 position) {
  const Vec2 moved = position - to_vec2(level.home_of(link.lantern));
  return {moved.x * link.follow.x.to_double(), moved.y * link.follow.y.to_double()};
}

Vec2 smooth_mover_offset(const Level& level, const LevelState& level_state, ThingId id, double tick) {
  const auto before = static_cast<Tick>(std::floor(tick));
  return lerp(to_vec2(mover_offset(level, level_state, id, before)),
              to_vec2(mover_offset(level, level_state, id, before + 1)), tick - before);
}

void place_rider(const Frame& frame, const LanternPaths& paths, std::span<const Pose> poses, double tick,
                 Tick start, FramePlayer& player) {
  if (!frame.level->has_movers()) return;
  const bool is_pinned = (player.flags & pose_flag::pinned) != 0;
  for (std::size_t i = 0; i < frame.lanterns.size(); ++i) {
    const bool hangs = is_pinned && length(frame.lanterns[i].position - player.rule_camera) < 0.1;
    if (frame.lanterns[i].bearer == player.id && !hangs) player.ghosts |= bit_of(i);
  }
  // Each pose's mover counts for the share of the last `blend_ticks` in which it was the latest.
  Vec2 shift;
  double until = tick;
  auto pose = std::ranges::upper_bound(poses, tick, {}, [](const Pose& one) -> double { return one.tick; });
  if (pose == poses.begin()) ++pose;
  while (pose != poses.begin() && until > tick - blend_ticks) {
    --pose;
    const double from =
        pose == poses.begin() ? tick - blend_ticks : std::max<double>(pose->tick, tick - blend_ticks);
    shift += rider_shift(frame, paths, player, pose->flags, tick - start) * ((until - from) / blend_ticks);
    until = from;
  }
  player.position += shift;
  if (!is_pinned) player.rule_camera = player.position;
}

}  // namespace sidelong
