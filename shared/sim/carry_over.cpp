#include "shared/sim/carry_over.hpp"

#include <algorithm>

#include "shared/sim/life.hpp"
#include "shared/sim/terrain.hpp"

namespace sidelong {

void carry_over_clock(const World& old, World& fresh, const Level& level) {
  // A round with a time limit gets all its time again.
  fresh.tick = mode_of(fresh.mode).time_limit_ticks == never ? std::max(old.tick, 0) : 0;
  fresh.lanterns = lanterns_at_home(level, fresh.tick);
  for (std::size_t i = 0; i < std::min(old.lanterns.size(), fresh.lanterns.size()); ++i) {
    Lantern& lantern = fresh.lanterns[i];
    // A lantern that nobody has touched goes where the author has now put it.
    if (old.lanterns[i].target == old.lanterns[i].fallback && old.save.checkpoint == no_thing) continue;
    lantern.target = old.lanterns[i].at(old.tick);
    lantern.path.fill(lantern.target);
  }
}

void carry_over_player(const World& old, const Level& old_level, World& fresh, const Level& level,
                       PlayerSlot& slot) {
  const PlayerSlot* before = old.find(slot.id);
  if (!before || before->player.status != Status::alive) return;
  Player& player = slot.player;
  player.body = before->player.body;
  player.faces_left = before->player.faces_left;
  player.grip.ghosts = before->player.grip.ghosts;
  const Thing& checkpoint = old_level.things[before->player.score.checkpoint];
  const auto same = std::ranges::find(level.things, checkpoint);
  if (same != level.things.end()) player.score.checkpoint = same - level.things.begin();
  for (std::size_t i = 0; i < std::min(old.lanterns.size(), fresh.lanterns.size()); ++i) {
    if (old.lanterns[i].bearer == slot.id && fresh.lanterns[i].bearer == no_player)
      give_lantern(fresh, i, slot);
  }
}

bool place_player(Player& player, const Level& level, FixedVec position) {
  if (player.status == Status::finished || player.status == Status::ghost) return false;
  bring_back(
      player,
      {within_edges(level, position.x), std::clamp(position.y, half_cell, Fixed::whole(level.height() + 8))},
      rules_of(level));
  return true;
}

}  // namespace sidelong
