#include "client/session/client_round.hpp"

#include <algorithm>
#include <cmath>

namespace sidelong {
namespace {

constexpr double input_margin_ticks = 1;
constexpr double first_guess_margin_ticks = 4;
// The lanterns' lag has this much more in hand than the heads', since a late snapshot would correct a rider.
constexpr double lantern_margin_ticks = 4;
constexpr FixedVec exact_heads_range{12_cells, 12_cells};
// Prediction stops this many ticks past the newest snapshot, since any more would be rolled back.
constexpr std::size_t max_lead = Inputs::max_ticks;

}  // namespace

ClientRound::ClientRound(const MatchState& match, LevelPtr level, PartyId party, Clocks& clocks,
                         EventQueue& events, const Snapshot& first)
    : match_(match),
      level_(std::move(level)),
      party_(party),
      start_(match.round.start),
      clocks_(clocks),
      events_(events),
      predictor_(level_, match.round.mode, party, first.tick - start_),
      movement_events_until_(first.tick) {}

bool ClientRound::add(const Snapshot& snapshot, std::uint8_t changes_received, Time now, Time round_trip) {
  remote_players_.add(snapshot);
  if (snapshot.tick <= newest_) return false;
  sync_clocks(snapshot, now, round_trip);
  newest_ = snapshot.tick;
  const bool match_is_current = static_cast<std::int8_t>(changes_received - snapshot.changes) >= 0;
  Events events;
  const bool corrected =
      predictor_.reconcile(snapshot.tick - start_, snapshot, match_, match_is_current, events);
  events_.add_own(events);
  return corrected;
}

void ClientRound::sync_clocks(const Snapshot& snapshot, Time now, Time round_trip) {
  // Others are drawn as far back as the gap that this snapshot closes, which a loss makes longer.
  const Tick gap =
      newest_ < 0 ? ticks_per_snapshot : std::min(snapshot.tick - newest_, 3 * ticks_per_snapshot);
  const double arrival = snapshot.tick - to_ticks(now);
  clocks_.others.add_sample(arrival - gap - (match_.members.size() > small_match ? ticks_per_snapshot : 0));

  // A clock that is behind the snapshots makes no inputs, so the server could never tell it to hurry.
  const bool is_overtaken = !snapshot.input_lead && clocks_.own.offset() < arrival + 1;
  if (!clocks_.own.is_set() || is_overtaken) {
    clocks_.own.add_sample(arrival + to_ticks(round_trip) + first_guess_margin_ticks);
    clocks_.own.advance(now);
  }
  if (newest_ < 0) offsets_.fill(clocks_.own.offset());
  if (!snapshot.input_lead) return;
  // The lead is compared with the offset that its input was made with, so the clock does not chase its own
  // corrections.
  const double offset =
      offsets_[static_cast<std::size_t>(snapshot.tick + *snapshot.input_lead) % offsets_kept];
  clocks_.own.add_sample(offset - *snapshot.input_lead + input_margin_ticks);
}

void ClientRound::add(const Changes& changes) {
  if (!changes.marks.empty() || !changes.doors.empty()) predictor_.note_new_marks();
  for (const Event& event : changes.events) {
    if (std::ranges::count(seats(), event.player, &Predictor::Seat::id) > 0) {
      events_.add_own({event});
    } else {
      events_.add_remote(event);
    }
  }
}

std::optional<Inputs> ClientRound::advance(Time now, const KeySource& keys) {
  clocks_.own.advance(now);
  clocks_.others.advance(now);
  const Tick due = clocks_.own.due_tick();
  run_ticks_until(due, keys);

  const double drawn = clocks_.others.tick();
  if (std::floor(drawn / ticks_per_snapshot) > std::floor(movement_events_until_ / ticks_per_snapshot)) {
    Events moves;
    remote_players_.add_movement_events(movement_events_until_, drawn, moves);
    for (Event& move : moves) {
      move.tick -= start_;
      events_.add_remote(move);
    }
    movement_events_until_ = drawn;
  }
  events_.release_until(drawn - start_);

  if (predictor_.steps().empty() || (!has_new_keys_ && due < last_sent_ + ticks_per_snapshot))
    return std::nullopt;
  has_new_keys_ = false;
  last_sent_ = due;
  return unacknowledged();
}

// The clock allows for the usual length of a frame. After a stall, older ticks are too late to send: the
// server has repeated the held keys for them, so we do too.
void ClientRound::run_ticks_until(Tick due, const KeySource& keys) {
  if (due <= own_tick()) return;
  const Tick in_time = std::ranges::min(recent_batches_) + 1;
  std::shift_right(recent_batches_.begin(), recent_batches_.end(), 1);
  recent_batches_.front() = due - own_tick();
  while (own_tick() < due && predictor_.steps().size() < max_lead) {
    run_tick(due - own_tick() <= in_time ? &keys : nullptr);
  }
}

// A change of lag makes a ledge pause or hurry for a tick, so the lag changes seldom and by one tick at a
// time.
void ClientRound::steer_lantern_lag(Tick tick) {
  const auto is_remote = [&](const auto& entry) {
    return entry.second.party != party_ && entry.second.is_playing();
  };
  int lag = 0;  // where only this screen can bear a lantern, prediction knows its path
  if (!level_->lanterns.empty() && std::ranges::any_of(match_.members, is_remote)) {
    const double wanted = clocks_.own.offset() - clocks_.others.offset() + lantern_margin_ticks;
    lag = held_.lantern_lag_ticks;
    if (lag < wanted - 1) ++lag;
    if (lag > wanted + 2 && tick % ticks_per_second == 0) --lag;
    lag = std::min(std::max(lag, tick - newest_), max_lantern_lag_ticks);
  }
  has_new_keys_ = has_new_keys_ || lag != held_.lantern_lag_ticks;
  held_.lantern_lag_ticks = static_cast<std::uint8_t>(lag);
}

void ClientRound::run_tick(const KeySource* keys) {
  const Tick tick = own_tick() + 1;
  offsets_[static_cast<std::size_t>(tick) % offsets_kept] = clocks_.own.offset();
  // The frame that shows this tick draws others this far behind it. It changes seldom, which keeps runs long.
  const double lag = std::clamp<double>(clocks_.own.offset() - clocks_.others.offset() - 1, 1, max_lag_ticks);
  if (std::abs(lag - held_.lag_ticks) > 0.75) held_.lag_ticks = static_cast<std::uint8_t>(std::lround(lag));

  heads_.clear();
  if (!seats().empty()) {
    Box nearby = Box::around(predictor_.player_of(seats().front()).body.position, exact_heads_range);
    for (const Predictor::Seat& seat : seats())
      nearby = nearby.joined(Box::around(predictor_.player_of(seat).body.position, exact_heads_range));
    remote_players_.list_heads(tick - held_.lag_ticks, nearby, party_, heads_);
  }
  for (const Predictor::Seat& seat : seats()) {
    if (can_be_landed_on(predictor_.player_of(seat)))
      heads_.push_back({predictor_.player_of(seat).body.position, seat.id, party_});
  }
  if (keys) {
    steer_lantern_lag(tick);
    std::array<Keys, limits::seats> chosen{};
    for (const Predictor::Seat& seat : seats()) {
      const Observation observation{level_,
                                    match_.round.mode,
                                    predictor_.tick(),
                                    seat.id,
                                    predictor_.player_of(seat),
                                    predictor_.level_state_of(seat),
                                    heads_,
                                    match_.spilled,
                                    predictor_.world().lanterns,
                                    predictor_.world().find(seat.id)->lanterns};
      chosen[seat.number] = (*keys)(seat.number, observation);
    }
    has_new_keys_ = has_new_keys_ || chosen != held_.keys;
    held_.keys = chosen;
  }
  Events events;
  predictor_.advance(held_, heads_, events);
  events_.add_own(events);
}

Inputs ClientRound::unacknowledged() const {
  Inputs inputs{.newest_tick = static_cast<std::uint16_t>(own_tick() % Inputs::tick_modulus),
                .snapshot = Snapshot{.tick = newest_}.label()};
  for (const Predictor::Step& step : predictor_.steps()) {
    if (!inputs.runs.empty() && inputs.runs.back().inputs == step.inputs) {
      ++inputs.runs.back().ticks;
    } else {
      inputs.runs.push_back({step.inputs});
    }
  }
  std::ranges::reverse(inputs.runs);
  return inputs;
}

Frame ClientRound::frame() const {
  const double alpha = std::clamp(clocks_.own.tick() - own_tick(), 0.0, 1.0);
  Frame frame{.level = level_, .match = &match_, .tick = predictor_.tick() - 1 + alpha};
  // A spectator has nothing to predict, so enemies and saws keep time with the players that it watches.
  if (seats().empty()) frame.tick = clocks_.others.tick() - start_;
  frame.lanterns =
      seats().empty() ? predictor_.lantern_paths().at(frame.tick) : predictor_.show_lanterns(alpha);
  remote_players_.show(predictor_.lantern_paths(), clocks_.others.tick(), frame);
  for (const Predictor::Seat& seat : seats()) {
    if (match_.members.contains(seat.id)) frame.players.push_back(predictor_.show(seat, match_, alpha));
  }
  std::ranges::sort(frame.players, {}, &FramePlayer::id);
  rank_players(frame);
  const LevelState& level_state =
      seats().empty() ? match_.shared_level_state : predictor_.level_state_of(seats().front());
  frame.coins_left = coins_left(*level_, level_state, predictor_.tick());
  frame.link.lead_ticks = own_tick() - newest_;
  frame.link.delay_ticks = newest_ - clocks_.others.tick();
  return frame;
}

}  // namespace sidelong
