#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "client/session/predictor.hpp"
#include "client/session/session.hpp"

namespace sidelong {

// Keeps the figures of a session's report across rounds and reconnections.
class SessionStats {
 public:
  void note_roster(const MatchState& match, PartyId party);
  void note_snapshot(const Snapshot& snapshot, bool corrected);
  void note_seats(const Predictor& predictor);
  void note_new_round();

  std::uint64_t corrections() const { return corrections_; }
  SessionReport report() const;

 private:
  struct Seat {
    SessionReport::Seat earlier;  // with the counts of past rounds
    Score score;
  };

  std::array<std::optional<Seat>, limits::seats> seats_;
  std::bitset<limits::players> seen_;
  std::uint64_t snapshots_ = 0;
  std::uint64_t corrections_ = 0;
};

}  // namespace sidelong
