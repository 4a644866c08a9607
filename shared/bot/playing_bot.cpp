#include <limits>

#include "shared/bot/bot.hpp"
#include "shared/sim/turn.hpp"

namespace sidelong {
namespace {

// Tries a few random runs ahead, and follows the one that ends nearest to a coin or a goal.
class PlayingBot final : public Bot {
 public:
  PlayingBot(Strength strength, std::uint64_t seed)
      : tries_(4 << static_cast<int>(strength)), random_{seed} {}

  Keys decide(const Situation& now, int effort) override {
    if (now.tick % stretch != 0) return keys_;
    double best = std::numeric_limits<double>::max();
    for (int i = 0; i < std::min(tries_, effort / (4 * stretch)); ++i) {
      const Keys first = random_keys();
      const double cost = cost_after(now, first);
      if (cost < best) keys_ = first;
      best = std::min(best, cost);
    }
    return keys_;
  }

 private:
  static constexpr int stretch = 12;

  Keys random_keys() { return random_.between(0, key::left | key::right | key::jump); }

  double cost_after(const Situation& now, Keys keys) {
    const Level& level = *now.level;
    const Mode& mode = mode_of(now.mode);
    Player player = now.player;
    Fates fates = now.fates;
    Events events;
    for (int i = 1; i <= 4 * stretch; ++i) {
      step_player(player, keys, {level, mode, fates, events, now.tick + i, now.id});
      if (i % stretch == 0) keys = random_keys();
    }
    double nearest = 1e6;
    for (const ThingId id : mode.goal_finishes ? level.goals : level.coins) {
      if (now.fates.is_gone(id, now.tick)) continue;
      nearest = std::min(nearest, length(to_vec2(level.things[id].box.centre() - player.body.position)));
    }
    return nearest + 100.0 * (player.score.deaths - player.score.coins);
  }

  int tries_;
  Random random_;
  Keys keys_ = 0;
};

}  // namespace

std::unique_ptr<Bot> make_playing_bot(Strength strength, std::uint64_t seed) {
  return std::make_unique<PlayingBot>(strength, seed);
}

}  // namespace sidelong
