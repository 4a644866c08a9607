#pragma once

#include <deque>
#include <vector>

#include "client/frame/frame.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/snapshot.hpp"

namespace sidelong {

// Runs a client's own seats ahead of the server, and again from each snapshot that disagrees.
// Ticks are the round's.
class Predictor {
 public:
  struct Seat {
    std::size_t number = 0;  // which of the connection's seats
    PlayerId id = 0;
    Player player;
    LevelState level_state;  // where players share them, only the first seat's are used
    FixedVec previous;       // the position a tick ago
    Vec2 error;              // added on screen, and fading, so that a correction is no jump
  };

  // What a tick was made from, and what came of it.
  struct Step {
    SeatInputs inputs;
    std::vector<Head> heads;  // other parties', near enough to matter
    std::vector<OwnSeat> outcome;
  };

  Predictor(LevelPtr level, ModeId mode, PartyId party, Tick tick);

  Tick tick() const { return tick_; }
  const std::vector<Seat>& seats() const { return seats_; }
  const LevelState& level_state_of(const Seat& seat) const {
    return mode_.isolates_players ? seat.level_state : seats_.front().level_state;
  }
  // Those since the last snapshot, oldest first.
  const std::deque<Step>& steps() const { return steps_; }

  void advance(const SeatInputs& inputs, std::span<const Head> others, Events& events);

  // Starts again from the server's word at `tick`. `match_is_current` says that the room has heard of all
  // that happened up to then. Events of ticks that are run again are appended again.
  // Returns whether a seat was not where it had been predicted.
  bool reconcile(Tick tick, const std::vector<OwnSeat>& truth, const MatchState& match, bool match_is_current,
                 Events& events);
  void note_new_marks() { has_new_marks_ = true; }

  // `alpha` is how far the frame is from the tick before to this one.
  FramePlayer show(const Seat& seat, const MatchState& match, double alpha) const;

 private:
  void run(Step& step, Events& events);
  LevelState level_state_at(Tick tick, PlayerId id, const MatchState& match, bool match_is_current);

  LevelPtr level_;
  const Mode& mode_;
  PartyId party_;
  Tick tick_;
  std::vector<Seat> seats_;  // by id, the order in which the server steps them
  std::deque<Step> steps_;
  bool has_new_marks_ = true;
};

}  // namespace sidelong
