#include "client/session/predictor.hpp"

#include <algorithm>
#include <utility>

#include "client/frame/interpolation.hpp"

namespace sidelong {
namespace {

constexpr double error_kept_per_tick = 0.85;
constexpr double max_faded_error = 4;      // cells; beyond that a glide would look stranger than a jump
constexpr double max_move_per_tick = 2.5;  // cells a tick; beyond that it is a respawn
constexpr FixedVec head_range{6_cells, 6_cells};

}  // namespace

Predictor::Predictor(LevelPtr level, ModeId mode, PartyId party, Tick tick)
    : level_(std::move(level)), party_(party), world_{.mode = mode, .tick = tick} {}

void Predictor::advance(const SeatInputs& inputs, std::span<const Head> others, Events& events) {
  Step& step = steps_.emplace_back(Step{inputs});
  for (const Head& head : others) {
    const auto is_near = [&](const PlayerSlot& slot) {
      return Box::around(slot.player.body.position, head_range).overlaps({head.position, head.position});
    };
    if (head.party != party_ && std::ranges::any_of(world_.slots, is_near)) step.remote_heads.push_back(head);
  }
  run(step, events);
  for (Seat& seat : seats_) seat.error = seat.error * error_kept_per_tick;
  for (Vec2& error : lantern_errors_) error = error * error_kept_per_tick;
}

void Predictor::run(Step& step, Events& events) {
  for (Seat& seat : seats_) {
    PlayerSlot& slot = *world_.find(seat.id);
    seat.previous = slot.player.body.position;
    // The remote heads are already in the past, so they need no lag.
    slot.input = {.keys = step.inputs.keys[seat.number], .lantern_lag_ticks = step.inputs.lantern_lag_ticks};
  }
  step_players(world_, *level_, events, step.remote_heads);
  step.outcome.clear();
  for (const PlayerSlot& slot : world_.slots) step.outcome.push_back({slot.id, slot.player});
}

bool Predictor::reconcile(Tick tick, const Snapshot& snapshot, const MatchState& match, bool match_is_current,
                          Events& events) {
  const std::vector<OwnSeat>& server_seats = snapshot.seats;
  paths_.add(snapshot.lanterns, tick);
  std::vector<OwnSeat> predicted;
  for (; !steps_.empty() && world_.tick - std::ssize(steps_) < tick; steps_.pop_front()) {
    if (world_.tick - std::ssize(steps_) + 1 == tick) predicted = std::move(steps_.front().outcome);
  }
  const bool was_ahead = tick <= world_.tick;
  // Every snapshot brings more of the lanterns' paths, so a level with any always rewinds.
  const bool has_news = has_new_marks_ || !snapshot.lanterns.empty();
  if (was_ahead && predicted == server_seats && server_seats.size() == seats_.size() && !has_news)
    return false;

  const World old_world = std::exchange(world_, {.mode = world_.mode});
  const std::vector<Seat> old_seats = std::exchange(seats_, {});
  rewind(tick, snapshot, match, match_is_current, old_world);
  for (Step& step : steps_) run(step, events);

  if (was_ahead) hide_corrections(old_world, old_seats);
  return std::ranges::any_of(predicted, [&](const OwnSeat& guess) {
    const auto actual = std::ranges::find(server_seats, guess.id, &OwnSeat::id);
    return actual != server_seats.end() && actual->player.body.position != guess.player.body.position;
  });
}

void Predictor::hide_corrections(const World& old_world, const std::vector<Seat>& old_seats) {
  for (Seat& seat : seats_) {
    const auto before = std::ranges::find(old_seats, seat.id, &Seat::id);
    if (before == old_seats.end()) continue;
    const Vec2 error = before->error +
                       to_vec2(old_world.find(seat.id)->player.body.position - player_of(seat).body.position);
    if (length(error) < max_faded_error) seat.error = error;
  }
  if (old_world.slots.empty() || world_.slots.empty()) return;
  for (std::size_t i = 0; i < old_world.lanterns.size(); ++i) {
    lantern_errors_[i] +=
        to_vec2(old_world.slots.front().lanterns[i].position - world_.slots.front().lanterns[i].position);
  }
}

void Predictor::rewind(Tick tick, const Snapshot& snapshot, const MatchState& match, bool match_is_current,
                       const World& predicted) {
  world_.tick = tick;
  world_.no_deaths = match.round.assists.no_deaths;
  has_new_marks_ = !match_is_current;
  world_.lanterns = paths_.lanterns;
  for (const auto& [id, player] : snapshot.seats) {
    const auto member = match.members.find(id);
    if (member == match.members.end()) continue;  // the roster is still on its way
    seats_.push_back({member->second.seat, id, player.body.position});
    PlayerSlot& slot = restore_player(world_, {.id = id, .party = party_, .player = player});
    for (std::size_t i = 0; i < world_.lanterns.size(); ++i)
      slot.lanterns[i] = copy_of(world_.lanterns[i], snapshot.lanterns[i], tick);
    if (mode_of(world_.mode).isolates_players || seats_.size() == 1) {
      world_.level_state_of(slot) = level_state_at(id, match, match_is_current, predicted);
    }
  }
}

// Marks travel reliably and snapshots do not, so either can be ahead of the other.
LevelState Predictor::level_state_at(PlayerId id, const MatchState& match, bool match_is_current,
                                     const World& predicted) {
  LevelState level_state = match.level_state_of(id);
  // Our own marks from after the snapshot are made again when their ticks are replayed.
  const auto is_replayed = [&](const Mark& mark) {
    return mark.made > world_.tick && predicted.find(mark.by);
  };
  if (std::erase_if(level_state.marks, is_replayed) > 0) has_new_marks_ = true;

  const PlayerSlot* slot = predicted.find(id);
  if (match_is_current || !slot) return level_state;
  for (const Mark& mark : predicted.level_state_of(*slot).marks) {
    const Mark* known = level_state.find(mark.thing);
    if (mark.made <= world_.tick && (!known || known->gone_until <= mark.made)) level_state.set(mark);
  }
  return level_state;
}

FramePlayer Predictor::show(const Seat& seat, const MatchState& match, double alpha) const {
  const Player& player = player_of(seat);
  const Body& body = player.body;
  const Vec2 now = to_vec2(body.position);
  const Vec2 before = length(now - to_vec2(seat.previous)) < max_move_per_tick ? to_vec2(seat.previous) : now;
  FramePlayer shown = frame_player_for(match, match.members.at(seat.id));
  shown.position = lerp(before + seat.error, now + seat.error * error_kept_per_tick, alpha);
  shown.velocity = to_vec2(body.velocity) * ticks_per_second;
  shown.rule_camera = body.pinned ? to_vec2(body.pin) : shown.position;
  shown.flags = pose_flags_of(player) | PoseFlags{player.ride.mover} << pose_flag::ride_shift;
  shown.hit = player.hit;
  shown.score = player.score;
  shown.local = true;
  shown.level_state = &level_state_of(seat);
  shown.ghosts = player.grip.ghosts;
  shown.flag = player.flag;
  return shown;
}

std::vector<FrameLantern> Predictor::show_lanterns(double alpha) const {
  std::vector<FrameLantern> shown(world_.lanterns.size());
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const LanternCopy& copy = world_.slots.front().lanterns[i];
    const Vec2 error = lantern_errors_[i];
    shown[i] = {
        lerp(to_vec2(copy.previous) + error, to_vec2(copy.position) + error * error_kept_per_tick, alpha),
        world_.lanterns[i].bearer};
  }
  return shown;
}

}  // namespace sidelong
