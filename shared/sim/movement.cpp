#include "shared/sim/movement.hpp"

#include <algorithm>

#include "shared/sim/movers.hpp"

namespace sidelong {
namespace {

// Timers lose a tick before they are read, so one that is to last `ticks` more starts one higher.
constexpr std::uint8_t lasting(Tick ticks) { return static_cast<std::uint8_t>(ticks + 1); }

// Returns whether the player stands on something, and notes what they could jump from.
bool find_footing(Player& player, Keys keys, Sides last_hit, const Contacts& contacts, const Rules& rules) {
  Timers& timers = player.timers;
  const bool on_solid = (contacts.solid & side::bottom) != 0;
  const bool drops = (keys & key::down) && contacts.on_platform && !on_solid;
  // A sub-step undone by a depth layer is a landing too, though the probe finds nothing.
  const bool grounded = !drops && player.body.velocity.y <= Fixed{} &&
                        (on_solid || contacts.on_platform || (last_hit & side::bottom));
  if (drops) timers.coyote = timers.jump_buffer = 0;
  if (grounded) {
    timers.coyote = lasting(rules.coyote_ticks);
    timers.wall_grace = 0;
    player.wall_jump = {};
    player.has_dash = player.has_dash || !player.is_dashing();
  } else if (const Sides walls = contacts.solid & sides_across(Axis::x)) {
    player.wall = walls;
    if (walls != player.wall_jump.side) player.wall_jump = {};
    timers.wall_grace = lasting(rules.wall_grace_ticks);
  }
  if (timers.wall_grace == 0) player.wall = 0;
  return grounded;
}

void rise(Player& player, Fixed speed, Tick ticks, const Rules& rules) {
  player.body.velocity.y = speed;
  player.timers.rise = static_cast<std::uint8_t>(ticks);
  player.timers.coyote = player.timers.wall_grace = 0;
  player.timers.dash = std::min<std::uint8_t>(player.timers.dash, dash_rest_ticks);
  player.body.velocity.x = std::clamp(player.body.velocity.x, -rules.dash_jump_speed, rules.dash_jump_speed);
}

// Stops a player from climbing a lone wall: it gives no second jump above the first, until the player has
// landed or touched a wall that faces the other way.
bool take_wall_jump(Player& player) {
  // A jump within the grace time starts some way out from its wall.
  constexpr Fixed same_wall_distance = 2_cells;
  const FixedVec moved = player.body.position - player.wall_jump.position;
  if (player.wall == player.wall_jump.side && magnitude(moved.x) < same_wall_distance)
    return moved.y <= Fixed{};
  if (player.wall != sides_across(Axis::x)) player.wall_jump = {player.wall, player.body.position};
  return true;
}

bool try_jump(Player& player, const StepContext& context) {
  const Rules& rules = context.rules();
  Timers& timers = player.timers;
  if (timers.jump_buffer == 0 || (timers.coyote == 0 && timers.wall_grace == 0)) return false;
  const bool off_wall = timers.coyote == 0;
  if (off_wall) {
    if (rules.limits_wall_jumps && !take_wall_jump(player)) return false;
    // Between two walls, the player jumps off the one that they face.
    player.faces_left =
        player.wall == sides_across(Axis::x) ? !player.faces_left : player.wall == side::right;
    player.body.velocity.x = rules.wall_jump_speed * player.facing();
    timers.wall_push = rules.wall_push_ticks;
  }
  timers.jump_buffer = 0;
  rise(player, rules.jump_speed, rules.jump_hold_ticks, rules);
  player.body.velocity += lift_boost(player.ride, rules);
  context.raise(off_wall ? EventKind::wall_jump : EventKind::jump, player);
  return true;
}

void start_dash(Player& player, int direction, const StepContext& context) {
  const Rules& rules = context.rules();
  if (direction != 0) player.faces_left = direction < 0;
  player.has_dash = false;
  player.timers.dash = rules.dash_ticks + dash_rest_ticks;
  player.timers.rise = player.timers.wall_push = 0;
  player.body.velocity = {rules.dash_speed * player.facing(), {}};
  context.raise(EventKind::dash, player);
}

void run(Player& player, int direction, bool grounded, const Rules& rules) {
  if (player.timers.wall_push > 0) direction = player.facing();
  if (direction != 0) player.faces_left = direction < 0;
  Fixed& speed = player.body.velocity.x;
  const bool overspeed = speed * direction > rules.run_speed;
  const Fixed control = grounded ? rules.ground_acceleration : rules.air_acceleration;
  speed =
      approach(speed, rules.run_speed * direction, overspeed && !grounded ? rules.overspeed_drag : control);
}

void fall(Player& player, Keys keys, Sides walls, const Rules& rules) {
  Fixed& speed = player.body.velocity.y;
  const bool holds_jump = (keys & key::jump) != 0;
  const bool sprung = speed == rules.spring_speed;  // a spring's height does not depend on the hold
  if (speed <= Fixed{} || !(holds_jump || sprung)) player.timers.rise = 0;
  if (player.timers.rise > 0) return;
  const bool slides = (walls & side_towards(Axis::x, Fixed{direction_of(keys)})) && !(keys & key::down);
  const bool floats = holds_jump && magnitude(speed) < rules.apex_speed;
  speed = approach(speed, slides ? -rules.wall_slide_speed : -rules.fall_speed,
                   floats ? rules.apex_gravity : rules.gravity);
}

}  // namespace

void steer(Player& player, Keys keys, Sides last_hit, const Terrain& terrain, const StepContext& context) {
  const Rules& rules = context.rules();
  const Keys pressed = keys & ~player.held;
  const int direction = direction_of(keys);
  const Contacts contacts = terrain.contacts(player.body);
  if (pressed & key::jump) player.timers.jump_buffer = lasting(rules.jump_buffer_ticks);
  const bool grounded = find_footing(player, keys, last_hit, contacts, rules);

  if (player.timers.dash == dash_rest_ticks) {
    player.body.velocity.x = std::clamp(player.body.velocity.x, -rules.run_speed, rules.run_speed);
  }
  if ((pressed & key::dash) && player.has_dash && player.timers.dash == 0) {
    start_dash(player, direction, context);
    return;
  }
  if (!player.is_dashing()) run(player, direction, grounded, rules);
  if (!try_jump(player, context) && !player.is_dashing()) fall(player, keys, contacts.solid, rules);
}

void bounce(Player& player, const Rules& rules) {
  rise(player, rules.bounce_speed, rules.jump_hold_ticks, rules);
  player.has_dash = true;
  player.wall_jump = {};
}

void launch_from_spring(Player& player, const Rules& rules) {
  rise(player, rules.spring_speed, rules.spring_ticks, rules);
  player.has_dash = true;
  player.wall_jump = {};
}

}  // namespace sidelong
