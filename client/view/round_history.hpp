#pragma once

#include <map>
#include <set>

#include "client/frame/frame.hpp"

namespace sidelong {

// A "here!" signal.
struct Call {
  static constexpr double life_seconds = 3;

  PlayerId player = no_player;
  Vec2 position;
  double age = 0;  // seconds
};

// A checkpoint or a goal that only some of a journey's team have reached.
struct Wait {
  ThingId place = no_thing;
  std::set<PlayerId> arrived;
};

// Returns the players who have yet to arrive.
std::vector<const FramePlayer*> awaited_at(const Frame& frame, const Wait& wait);

// What the view must tell the players and no frame holds, gathered from a round's events.
class RoundHistory {
 public:
  void update(const Frame& frame, const Events& events, double seconds);

  const std::vector<Call>& calls() const { return calls_; }
  // Returns the waits, oldest first, and a goal's last.
  std::vector<Wait> waits() const;
  // Returns how often a player, or in a team mode anybody, has died near one of the level's signs.
  int failures_near(const Frame& frame, std::size_t sign, PlayerId player) const;

 private:
  struct PlayerHistory {
    Vec2 last_stood;
    bool has_died = false;  // since the last respawn
  };

  void note(const Frame& frame, const Event& event, const FramePlayer& player);
  void note_failure(const Frame& frame, const Event& death);
  void note_swap(PlayerId player);
  void find_goal(const Frame& frame);

  std::vector<Call> calls_;
  std::vector<Wait> flags_;
  Wait goal_;
  std::map<PlayerId, PlayerHistory> players_;
  std::map<std::pair<std::size_t, PlayerId>, int> failures_;
};

}  // namespace sidelong
