#pragma once

#include <array>
#include <optional>

#include "client/session/event_queue.hpp"
#include "client/session/predictor.hpp"
#include "client/session/remote_players.hpp"
#include "client/session/session.hpp"
#include "client/session/synced_clock.hpp"

namespace sidelong {

// A connection's two estimates of the server's tick. They last from round to round.
struct Clocks {
  SyncedClock own{SyncedClock::Keep::ahead};      // runs ahead, so that inputs arrive just in time
  SyncedClock others{SyncedClock::Keep::behind};  // runs behind, so that poses have arrived
};

// One round on one connection, from its first snapshot: own seats ahead of the server, others behind it.
class ClientRound {
 public:
  ClientRound(const MatchState& match, LevelPtr level, PartyId party, Clocks& clocks, EventQueue& events,
              const Snapshot& first);

  // Takes any snapshot of this round. Only the newest so far adjusts the clocks or corrects the prediction.
  // Returns whether it moved a seat from where that had been predicted.
  bool add(const Snapshot& snapshot, std::uint8_t changes_received, Time now, Time round_trip);
  void add(const Changes& changes);
  // Makes the next snapshot rewind, because the doors or the assists have changed.
  void note_news() { predictor_.note_new_marks(); }
  void note_roster_change() { remote_players_.keep_members_of(match_); }

  // Runs the ticks that are due. Returns what to send, if anything.
  std::optional<Inputs> advance(Time now, const KeySource& keys);

  Frame frame() const;
  Tick newest_snapshot() const { return newest_; }
  const Predictor& predictor() const { return predictor_; }

 private:
  static constexpr std::size_t offsets_kept = 256;

  const std::vector<Predictor::Seat>& seats() const { return predictor_.seats(); }
  Tick own_tick() const { return predictor_.tick() + start_; }
  void sync_clocks(const Snapshot& snapshot, Time now, Time round_trip);
  void run_ticks_until(Tick due, const KeySource& keys);
  void run_tick(const KeySource* keys);
  void steer_lantern_lag(Tick tick);
  Inputs unacknowledged() const;

  const MatchState& match_;
  LevelPtr level_;
  PartyId party_;
  Tick start_;
  Clocks& clocks_;
  EventQueue& events_;
  Predictor predictor_;
  RemotePlayers remote_players_;
  Tick newest_ = -1;  // these three are the server's ticks
  Tick last_sent_ = -1;
  double movement_events_until_ = 0;
  std::array<Tick, 3> recent_batches_{};  // how many ticks each of the last updates ran
  SeatInputs held_;
  bool has_new_keys_ = false;
  std::array<double, offsets_kept> offsets_{};  // the own clock's offset when each tick was run
  std::vector<Head> heads_;
};

}  // namespace sidelong
