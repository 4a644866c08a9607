#include "client/session/predictor.hpp"

#include <algorithm>
#include <utility>

#include "client/frame/interpolation.hpp"
#include "shared/sim/step_player.hpp"

namespace sidelong {
namespace {

constexpr double error_kept_per_tick = 0.85;
constexpr double max_faded_error = 4;  // cells; beyond that a glide would look stranger than a jump
constexpr double max_stride = 2.5;     // cells a tick; beyond that it is a respawn
constexpr FixedVec head_range{6_cells, 6_cells};

}  // namespace

Predictor::Predictor(LevelPtr level, ModeId mode, PartyId party, Tick tick)
    : level_(std::move(level)), mode_(mode_of(mode)), party_(party), tick_(tick) {}

void Predictor::advance(const SeatInputs& inputs, std::span<const Head> others, Events& events) {
  Step& step = steps_.emplace_back(Step{inputs});
  for (const Head& head : others) {
    const auto is_near = [&](const Seat& seat) {
      return Box::around(seat.player.body.position, head_range).overlaps({head.position, head.position});
    };
    if (!mode_.isolates_players && head.party != party_ && std::ranges::any_of(seats_, is_near))
      step.heads.push_back(head);
  }
  sort_heads(step.heads);
  run(step, events);
  for (Seat& seat : seats_) seat.error = seat.error * error_kept_per_tick;
}

void Predictor::run(Step& step, Events& events) {
  ++tick_;
  std::vector<Head> neighbours;
  for (const Seat& seat : seats_) {
    if (!mode_.isolates_players && can_be_landed_on(seat.player))
      neighbours.push_back({seat.player.body.position, seat.id, party_});
  }
  sort_heads(neighbours);
  step.outcome.clear();
  for (Seat& seat : seats_) {
    seat.previous = seat.player.body.position;
    LevelState& level_state = mode_.isolates_players ? seat.level_state : seats_.front().level_state;
    step_player(seat.player, step.inputs.keys[seat.number],
                {*level_, mode_, level_state, events, tick_, seat.id, {party_, neighbours, step.heads}});
    step.outcome.push_back({seat.id, seat.player});
  }
}

bool Predictor::reconcile(Tick tick, const std::vector<OwnSeat>& truth, const MatchState& match,
                          bool match_is_current, Events& events) {
  std::vector<OwnSeat> predicted;
  for (; !steps_.empty() && tick_ - std::ssize(steps_) < tick; steps_.pop_front()) {
    if (tick_ - std::ssize(steps_) + 1 == tick) predicted = std::move(steps_.front().outcome);
  }
  if (tick <= tick_ && predicted == truth && std::ssize(truth) == std::ssize(seats_) && !has_new_marks_)
    return false;

  has_new_marks_ = !match_is_current;
  std::vector<Seat> renewed;
  for (const auto& [id, player] : truth) {
    const auto member = match.members.find(id);
    if (member == match.members.end()) continue;  // the roster is still on its way
    renewed.push_back({member->second.seat, id, player, {}, player.body.position});
    if (mode_.isolates_players || renewed.size() == 1)
      renewed.back().level_state = level_state_at(tick, id, match, match_is_current);
  }
  const std::vector<Seat> old = std::exchange(seats_, std::move(renewed));
  const bool replays = tick <= tick_;
  tick_ = tick;
  for (Step& step : steps_) run(step, events);

  for (Seat& seat : seats_) {
    const auto before = std::ranges::find(old, seat.id, &Seat::id);
    if (before == old.end() || !replays) continue;
    const Vec2 error = before->error + to_vec2(before->player.body.position - seat.player.body.position);
    if (length(error) < max_faded_error) seat.error = error;
  }
  return std::ranges::any_of(predicted, [&](const OwnSeat& guess) {
    const auto fact = std::ranges::find(truth, guess.id, &OwnSeat::id);
    return fact != truth.end() && fact->player.body.position != guess.player.body.position;
  });
}

// Marks travel reliably and snapshots do not, so either can be ahead of the other.
LevelState Predictor::level_state_at(Tick tick, PlayerId id, const MatchState& match, bool match_is_current) {
  const auto is_own = [&](const Mark& mark) { return std::ranges::count(seats_, mark.by, &Seat::id) > 0; };
  LevelState level_state = match.level_state_of(id);
  // Own marks from after the snapshot are made again when their ticks are.
  if (std::erase_if(level_state.marks, [&](const Mark& mark) { return mark.made > tick && is_own(mark); }) >
      0) {
    has_new_marks_ = true;
  }
  const auto seat = std::ranges::find(seats_, id, &Seat::id);
  if (match_is_current || seat == seats_.end()) return level_state;
  for (const Mark& mark : level_state_of(*seat).marks) {
    const Mark* known = level_state.find(mark.thing);
    if (mark.made <= tick && (!known || known->gone_until <= mark.made)) level_state.set(mark);
  }
  return level_state;
}

FramePlayer Predictor::show(const Seat& seat, const MatchState& match, double alpha) const {
  const Body& body = seat.player.body;
  const Vec2 now = to_vec2(body.position);
  const Vec2 before = length(now - to_vec2(seat.previous)) < max_stride ? to_vec2(seat.previous) : now;
  FramePlayer shown = frame_player_for(match, match.members.at(seat.id));
  shown.position = lerp(before + seat.error, now + seat.error * error_kept_per_tick, alpha);
  shown.velocity = to_vec2(body.velocity) * ticks_per_second;
  shown.rule_camera = body.pinned ? to_vec2(body.pin) : shown.position;
  shown.flags = pose_flags_of(seat.player);
  shown.hit = seat.player.hit;
  shown.score = seat.player.score;
  shown.local = true;
  shown.level_state = &level_state_of(seat);
  return shown;
}

}  // namespace sidelong
