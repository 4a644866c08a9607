#pragma once

#include <set>

#include "shared/bot/bot_goal.hpp"
#include "shared/bot/flood.hpp"

namespace sidelong::search {

// A part of a way during which the rule camera follows, or stays pinned in one place.
struct Stretch {
  std::optional<FixedVec> pin;
  Spot from;
  Area to;
};

struct Way {
  std::vector<Stretch> stretches;
  ThingId thing = no_thing;  // that it leads to
  bool has_way_back = false;
};

struct SurveyTerms {
  FlightModel model;
  bool is_thorough = false;  // it pins from every cell, carries the pin further and leaves no leeway
  RiskLevel max_risk = RiskLevel::bold;
  std::vector<Cell> failed_pins;
  const Field* way_back = nullptr;
  bool may_pin = true;
  bool doubts_held_pin = false;  // so it is let go before any prize is taken
};

// Finds by the flight model what an errand should go for, and where to pin on the way. It floods the level
// with a following camera; when that runs out it floods from each place where the pin could be pressed, and
// goes on from the new floors that this gets to; when that runs out too, it grows more daring.
class Survey {
 public:
  // `starts` are where the player is or could soon be. The errand outlives the survey.
  Survey(const std::shared_ptr<NavGrid>& following, const BotGoal& goal, SurveyTerms terms, const Body& body,
         const std::vector<Spot>& starts);

  Progress advance(Effort& effort);
  const Way& way() const { return *way_; }
  // Holds every cell that the way can need.
  Area bounds() const { return seen_.widened(12); }

 private:
  // Where a flood began, and how the player gets there.
  struct Origin {
    int parent = -1;
    std::optional<FixedVec> pin;
    Spot spot;
  };
  struct PinPlace {
    int remoteness = 0;
    int origin = 0;
    Spot spot;

    bool operator<(const PinPlace& other) const {
      return std::tuple(other.remoteness, other.spot.cell.x, other.spot.cell.y) <
             std::tuple(remoteness, spot.cell.x, spot.cell.y);
    }
  };
  enum class Rank : std::uint8_t { none, one_way, unpreferred, best };

  int add_origin(const Origin& origin);
  void begin_pinned(FixedVec pin, Cell around, Fixed leeway);
  void spread_following(Effort& effort);
  void spread_pinned(Effort& effort);
  bool widen();
  void note_pin_places(const Flood::Front& front);
  bool is_worth_the_pin(const Flood::Front& front, const Thing& prize) const;
  void look_around(NavGrid& nav_grid, const Flood::Front& front);
  void consider(const Flood::Front& front, const Area& target, ThingId thing);

  const BotGoal& goal_;
  SurveyTerms terms_;
  Cell pin_spacing_;  // zero if pinning changes nothing
  FixedVec towards_;
  Flood following_;
  std::optional<Flood> pinned_;
  std::vector<Origin> origins_;
  std::deque<Flood::Front> exits_;  // new floors that a pinned flood got to
  std::priority_queue<PinPlace> pin_places_;
  std::set<std::tuple<int, int, bool>> noted_pins_;
  Area seen_;
  int round_ = 0;
  int cells_since_found_ = 0;
  Rank rank_ = Rank::none;
  std::optional<Way> way_;
};

}  // namespace sidelong::search
