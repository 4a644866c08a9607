#pragma once

#include <deque>

#include "shared/bot/bot.hpp"
#include "shared/bot/chase_search.hpp"

namespace sidelong::search {

// Controls one seat through one keeper round. Its target runs and its floors move, so it makes no long plan:
// it follows a distance field over the still ground, by a short search every few ticks.
class KeeperController {
 public:
  KeeperController(const Observation& first, Strength strength, std::uint64_t seed);
  KeeperController(const KeeperController&) = delete;
  KeeperController& operator=(const KeeperController&) = delete;

  bool is_for(const Observation& now) const;
  Keys decide(const Observation& now, int effort);

 private:
  struct Glimpse {
    Tick tick = 0;
    FixedVec lantern;
    std::vector<Head> others;  // the nearest few, and the bearer
  };

  void look(const Observation& now);
  std::optional<Sighting> sighting_of(PlayerId player) const;
  Chase choose_chase(const Observation& now) const;
  void aim_field(const Observation& now, FixedVec target);
  void search(const Observation& now, Chase chase, int effort);
  bool is_stuck(const Observation& now, FixedVec target);

  LevelPtr level_;
  Strength strength_;
  Random random_;
  WorkBudget field_budget_;
  WorkBudget search_budget_;
  Simulator simulator_;

  std::deque<Glimpse> glimpses_;  // oldest first; the bot acts on the oldest
  std::shared_ptr<NavGrid> nav_grid_;
  std::optional<DistanceField> field_;
  std::optional<DistanceField> next_field_;  // still spreading
  std::vector<FixedVec> dead_ends_;          // of `field_`
  Run plan_;
  Tick last_tick_;
  Tick rests_until_;
  FixedVec stuck_at_;
  Tick stuck_since_ = 0;
};

}  // namespace sidelong::search
