#pragma once

#include <vector>

#include "shared/sim/collision.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong {

// One rule for everything that moves and can be stood on: moving platforms, doors and lanterns' layers.

// Returns how far a moving platform or a door is from where it was drawn.
FixedVec mover_offset(const Level& level, const LevelState& level_state, ThingId id, Tick tick);
// Returns a lantern's layer as a mover, placed where it was after the last tick.
Mover lantern_mover(const StepContext& context, std::size_t layer);

// The movers that can reach one player during one tick, and the terrain that includes them.
class NearbyMovers {
 public:
  enum class Placed : std::uint8_t { before_tick, after_tick };

  NearbyMovers(const Player& player, const StepContext& context, Placed placed)
      : context_(context), placed_(placed) {
    if (context.level.has_movers()) gather(player, {});
  }

  // The result is valid until the next call of a method that is not const.
  Terrain terrain() const { return {context_.level, context_.level_state, context_.tick, movers_}; }
  // Moves the movers through the tick, carrying and pushing the player. Returns false if they squash it.
  bool advance(Player& player, Platforms platforms, Sides last_hit);
  // Moves a player who is in a solid to a clear place nearby, by one of `ways`. Returns false if there is
  // none.
  bool free(Player& player, const std::array<Cell, 4>& ways);

 private:
  void gather(const Player& player, Fixed extra_reach);
  void add(Mover mover);
  const Mover* find_floor(const Player& player, Platforms platforms) const;
  bool move_along(Axis axis, Player& player, MoverId carrier, Platforms platforms, Fixed& carried);
  FixedVec offset_now(const Mover& mover) const;

  const StepContext& context_;
  Placed placed_;
  std::vector<Mover> movers_;  // in the order of the file
  int steps_ = 1;
  Cell steps_done_;  // on each axis
};

// Returns what a jump adds for the movers that have just carried the player: Celeste's lift boost.
FixedVec lift_boost(const Ride& ride, const Rules& rules);

}  // namespace sidelong
