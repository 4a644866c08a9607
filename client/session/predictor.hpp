#pragma once

#include <deque>
#include <vector>

#include "client/frame/frame.hpp"
#include "client/frame/riders.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/snapshot.hpp"

namespace sidelong {

// Client-side prediction. It steps a world that holds only this client's seats ahead of the server. When a
// snapshot disagrees, it rewinds to the snapshot and replays the later inputs. Ticks are the round's.
class Predictor {
 public:
  struct Seat {
    std::size_t number = 0;  // which of the connection's seats it is
    PlayerId id = 0;
    FixedVec previous;  // the player's position a tick ago
    Vec2 error;         // a fading offset on screen, which hides a correction
  };

  // One predicted tick: what it was made from, and what came of it.
  struct Step {
    SeatInputs inputs;
    std::vector<Head> remote_heads;  // only those near enough to land on
    std::vector<OwnSeat> outcome;
  };

  Predictor(LevelPtr level, ModeId mode, PartyId party, Tick tick);

  Tick tick() const { return world_.tick; }
  const std::vector<Seat>& seats() const { return seats_; }
  const Player& player_of(const Seat& seat) const { return world_.find(seat.id)->player; }
  const LevelState& level_state_of(const Seat& seat) const {
    return world_.level_state_of(*world_.find(seat.id));
  }
  const World& world() const { return world_; }
  // The lanterns as of the last snapshot.
  const LanternPaths& lantern_paths() const { return paths_; }
  // The ticks since the last snapshot, oldest first.
  const std::deque<Step>& steps() const { return steps_; }

  void advance(const SeatInputs& inputs, std::span<const Head> others, Events& events);

  // Checks the prediction against the server's seats at `tick`, and rewinds if it was wrong.
  // `match_is_current` says that every reliable message up to that tick has arrived. Replayed ticks append
  // their events again. Returns whether a seat was not where it had been predicted.
  bool reconcile(Tick tick, const Snapshot& snapshot, const MatchState& match, bool match_is_current,
                 Events& events);
  void note_new_marks() { has_new_marks_ = true; }

  // `alpha` is how far the frame is from the previous tick to this one.
  FramePlayer show(const Seat& seat, const MatchState& match, double alpha) const;
  // Returns this screen's copies of the lanterns. There must be a seat.
  std::vector<FrameLantern> show_lanterns(double alpha) const;

 private:
  void run(Step& step, Events& events);
  void rewind(Tick tick, const Snapshot& snapshot, const MatchState& match, bool match_is_current,
              const World& predicted);
  void hide_corrections(const World& old_world, const std::vector<Seat>& old_seats);
  LevelState level_state_at(PlayerId id, const MatchState& match, bool match_is_current,
                            const World& predicted);

  LevelPtr level_;
  PartyId party_;
  World world_;
  std::vector<Seat> seats_;  // in the order of the world's slots
  std::deque<Step> steps_;
  bool has_new_marks_ = true;
  LanternPaths paths_;
  std::array<Vec2, limits::lanterns> lantern_errors_;  // fading offsets, like a seat's
};

}  // namespace sidelong
