#include "client/session/session_stats.hpp"

namespace sidelong {

void SessionStats::note_roster(const MatchState& match, PartyId party) {
  for (const auto& [id, member] : match.members) {
    if (member.party != party) continue;
    if (!seats_[member.seat]) seats_[member.seat].emplace();
    seats_[member.seat]->earlier.name = member.choice.name;
  }
}

void SessionStats::note_snapshot(const Snapshot& snapshot, bool corrected) {
  ++snapshots_;
  corrections_ += corrected ? 1 : 0;
  for (const PoseTrack& track : snapshot.tracks) seen_.set(track.pose.id);
}

void SessionStats::note_seats(const Predictor& predictor) {
  for (const Predictor::Seat& seat : predictor.seats()) {
    if (!seats_[seat.number]) continue;
    seats_[seat.number]->earlier.position = to_vec2(predictor.player_of(seat).body.position);
    seats_[seat.number]->score = predictor.player_of(seat).score;
  }
}

void SessionStats::note_new_round() {
  for (std::optional<Seat>& seat : seats_) {
    if (!seat) continue;
    seat->earlier.coins += seat->score.coins;
    seat->earlier.deaths += seat->score.deaths;
    seat->score = {};
  }
}

SessionReport SessionStats::report() const {
  SessionStats closed = *this;
  closed.note_new_round();
  SessionReport report{.players_seen = seen_.count(), .snapshots = snapshots_, .corrections = corrections_};
  for (const std::optional<Seat>& seat : closed.seats_) {
    if (seat) report.seats.push_back(seat->earlier);
  }
  return report;
}

}  // namespace sidelong
