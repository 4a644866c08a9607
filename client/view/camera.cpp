#include "client/view/camera.hpp"

namespace sidelong {
namespace {

constexpr double cells_in_view = 32 * 18;
constexpr Vec2 min_cells{24, 15};
// How many cells are shown below the map, so a floor in the lowest row has ground under it.
constexpr double below_the_map = 1;

constexpr Vec2 stiffness{9, 8};    // the camera spring's rate on each axis, per second
constexpr double lead_rate = 2.2;  // how fast the look-ahead follows the player's speed, per second
constexpr double lead_fraction =
    0.1;  // the look-ahead in view widths, on top of making up for the camera's lag
constexpr double headroom_fraction = 0.115;
// The cells shown below the player. A taller view shows more sky, up to twice as much as ground.
constexpr double max_underfoot = 9;
// How many cells a player can rise before the camera follows: more than a full jump.
constexpr double free_rise = 4.4;
constexpr double fall_foresight_seconds = 0.5;
constexpr double leash_fraction =
    0.42;  // the player's greatest distance from the centre, as a part of the view

// Returns the height of a body's centre on the first ground below `position`, or else `lowest`.
double landing_height(const Level& level, Vec2 position, double lowest) {
  for (int y = floor_of(position.y) - 1; y + 1.5 > lowest; --y) {
    if (level.ground().map.at({floor_of(position.x), y}) != Tile::empty) return y + 1.5;
  }
  return lowest;
}

// Advances a critically damped spring, solved exactly for a target that moves at constant speed during the
// step.
void spring_to(double& value, double& velocity, double from_target, double to_target, double rate,
               double seconds) {
  const double drift = (to_target - from_target) / seconds;
  const double lag = 2 * drift / rate;
  const double offset = value - from_target + lag;
  const double slope = velocity - drift + rate * offset;
  const double decay = std::exp(-rate * seconds);
  value = to_target - lag + (offset + slope * seconds) * decay;
  velocity = drift + (slope - rate * (offset + slope * seconds)) * decay;
}

}  // namespace

Transform Projection::to_screen() const {
  return Transform::moving(viewport.centre()) * Transform::turning(-radians) *
         Transform::scaling({cell_pixels.x, -cell_pixels.y}) * Transform::moving(-centre);
}

double follow_zoom(Vec2 viewport_size) {
  return std::min({std::sqrt(viewport_size.x * viewport_size.y / cells_in_view),
                   viewport_size.x / min_cells.x, viewport_size.y / min_cells.y});
}

Projection whole_map(const Level& level, const Rect& viewport, bool stretch, double radians) {
  const Rect map{0, 0, 1.0 * level.width(), 1.0 * level.height()};
  const Vec2 shape = stretch ? Vec2{viewport.width / map.width, viewport.height / map.height} : Vec2{1, 1};
  const Rect turned = (Transform::turning(radians) * Transform::scaling(shape)).bounds_of(map);
  return {viewport, map.centre(),
          shape * std::min(viewport.width / turned.width, viewport.height / turned.height), radians};
}

Vec2 within_level(const Level& level, Vec2 extent, Vec2 centre) {
  const double half_width = std::min(extent.x, 1.0 * level.width()) / 2;
  return {std::clamp(centre.x, half_width, level.width() - half_width),
          std::max(centre.y, extent.y / 2 - (level.ground().has_art ? 0 : below_the_map))};
}

Vec2 ViewCamera::aim(const Level& level, const FramePlayer& player, Vec2 extent, double seconds, double look,
                     double below) {
  const double run_speed = rules_1.run_speed.to_double() * ticks_per_second;
  lead_ =
      std::lerp(std::clamp(player.velocity.x / run_speed, -1.0, 1.0), lead_, std::exp(-lead_rate * seconds));
  const double lead = lead_ * 2 * run_speed / stiffness.x +
                      std::clamp(lead_ * lead_fraction * extent.x + look, -extent.x / 4, extent.x / 4);

  const double y = player.position.y;
  if (player.flags & (pose_flag::grounded | pose_flag::sliding | pose_flag::ghost)) anchor_y_ = y;
  anchor_y_ = std::clamp(anchor_y_, y - free_rise, y);
  double height = anchor_y_;
  if (y <= anchor_y_ && player.velocity.y < 0) {
    height = landing_height(level, player.position, y + player.velocity.y * fall_foresight_seconds);
  }
  const double usual_headroom =
      std::max(headroom_fraction * extent.y, extent.y / 2 - std::max(max_underfoot, extent.y / 3));
  const double headroom = std::clamp(extent.y / 2 - below, -extent.y / 4, usual_headroom);
  // The view goes past the level's top only as far as it takes to keep the player in sight.
  const double highest = std::max(level.height() - extent.y / 2, y - extent.y / 4);
  return within_level(level, extent, {player.position.x + lead, std::min(height + headroom, highest)});
}

bool ViewCamera::follow(const Level& level, const FramePlayer& player, Vec2 extent, double seconds,
                        double look, double below) {
  if (placed_ && (player.flags & pose_flag::dead)) return false;
  const Vec2 nearest = within_level(level, extent, player.position) - centre_;
  if (!placed_ || std::abs(nearest.x) > extent.x / 2 || std::abs(nearest.y) > extent.y / 2) {
    *this = {};
    placed_ = true;
    anchor_y_ = player.position.y;
    centre_ = target_ = aim(level, player, extent, 0, look, below);
    return true;
  }
  const Vec2 target = aim(level, player, extent, seconds, look, below);
  for (const Axis axis : {Axis::x, Axis::y}) {
    if (seconds > 1e-6)
      spring_to(centre_[axis], velocity_[axis], target_[axis], target[axis], stiffness[axis], seconds);
    const double leash = leash_fraction * extent[axis];
    centre_[axis] = std::clamp(centre_[axis], player.position[axis] - leash, player.position[axis] + leash);
  }
  target_ = target;
  centre_ = within_level(level, extent, centre_);
  return false;
}

}  // namespace sidelong
