#include "shared/bot/actions.hpp"

#include "shared/math/random.hpp"

namespace sidelong::search {

void list_actions(const Level& level, const SearchState& state, int ticks, std::vector<Action>& actions) {
  const Player& player = state.player;
  const Contacts contacts = Terrain{level, state.level_state, state.tick}.contacts(player.body);
  const bool can_jump = contacts.solid != 0 || contacts.on_platform || is_standing(player) ||
                        player.timers.coyote > 1 || player.timers.wall_grace > 1;
  const bool holds_jump = (player.held & key::jump) != 0;
  const bool hold_matters =
      player.timers.rise > 0 || (holds_jump && player.body.velocity.y > -rules_1.apex_speed);
  const bool jumps_again = can_jump && holds_jump && player.timers.rise == 0;
  const auto add = [&](int keys, int length, bool lets_go_first = false) {
    actions.push_back({static_cast<Keys>(keys), static_cast<std::uint8_t>(length), lets_go_first});
  };

  actions.clear();
  for (const Keys direction : {key::right, key::left, Keys{}}) {
    add(direction, ticks);
    if (can_jump || hold_matters) add(direction | key::jump, ticks, jumps_again);
    if (direction != 0 && player.has_dash && player.timers.dash <= 1) {
      add(direction | key::dash, is_standing(player) ? ticks : rules_1.dash_ticks);
    }
  }
  if (contacts.on_platform || (is_standing(player) && player.ride.mover != 0)) add(key::down, ticks);
}

std::uint64_t hash_combine(std::uint64_t hash, std::int64_t value) {
  return Random{hash ^ static_cast<std::uint64_t>(value)}.next();
}

std::uint64_t similarity_hash(const Player& player, int resolution) {
  const Body& body = player.body;
  const Timers& timers = player.timers;
  const auto coarse = [&](FixedVec v, int bits) {
    const int shift = bits - resolution;
    const int half = 1 << (shift - 1);
    return std::int64_t{(v.x.units + half) >> shift} * 1'000'003 + ((v.y.units + half) >> shift);
  };
  std::int64_t state = 0;
  for (const int part : {int{player.has_dash}, int{player.is_dashing()}, int{timers.dash > 1},
                         int{timers.coyote > 1}, int{player.wall != 0}, int{timers.wall_push > 1},
                         int{(player.held & key::jump) != 0}, (timers.rise + 3) / 4, int{player.hit}}) {
    state = state * 16 + part;
  }
  constexpr int half_a_cell = Fixed::fraction_bits - 1;
  constexpr int seven_cells_a_second = Fixed::fraction_bits - 3;
  std::uint64_t hash = hash_combine(0, state);
  hash = hash_combine(hash, coarse(body.position, half_a_cell));
  hash = hash_combine(hash, coarse(body.velocity, seven_cells_a_second));
  return hash_combine(hash, coarse(body.pin, half_a_cell));
}

}  // namespace sidelong::search
