#include "client/session/predictor.hpp"

#include <algorithm>
#include <utility>

#include "client/frame/pose_line.hpp"
#include "shared/sim/turn.hpp"

namespace sidelong {
namespace {

constexpr double error_kept_per_tick = 0.85;
constexpr double longest_faded_error = 4;  // cells; beyond that a glide would look stranger than a jump
constexpr double longest_stride = 2.5;     // cells a tick; beyond that it is a respawn
constexpr Vec head_range{6_cells, 6_cells};

}  // namespace

Predictor::Predictor(LevelPtr level, ModeId mode, PartyId party, Tick tick)
    : level_(std::move(level)), mode_(mode_of(mode)), party_(party), tick_(tick) {}

void Predictor::advance(const SeatInputs& inputs, std::span<const Head> others, Events& events) {
  Step& step = steps_.emplace_back(Step{inputs});
  for (const Head& head : others) {
    const auto is_near = [&](const Seat& seat) {
      return Box::around(seat.player.body.position, head_range).overlaps({head.position, head.position});
    };
    if (!mode_.apart && head.party != party_ && std::ranges::any_of(seats_, is_near))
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
    if (!mode_.apart && can_be_landed_on(seat.player))
      neighbours.push_back({seat.player.body.position, seat.id, party_});
  }
  sort_heads(neighbours);
  step.outcome.clear();
  for (Seat& seat : seats_) {
    seat.previous = seat.player.body.position;
    Fates& fates = mode_.apart ? seat.fates : seats_.front().fates;
    step_player(seat.player, step.inputs.keys[seat.number],
                {*level_, mode_, fates, events, tick_, seat.id, {party_, neighbours, step.heads}});
    step.outcome.push_back({seat.id, seat.player});
  }
}

bool Predictor::reconcile(Tick tick, const std::vector<OwnSeat>& truth, const Room& room,
                          bool room_is_current, Events& events) {
  std::vector<OwnSeat> predicted;
  for (; !steps_.empty() && tick_ - std::ssize(steps_) < tick; steps_.pop_front()) {
    if (tick_ - std::ssize(steps_) + 1 == tick) predicted = std::move(steps_.front().outcome);
  }
  if (tick <= tick_ && predicted == truth && std::ssize(truth) == std::ssize(seats_) && !has_new_marks_)
    return false;

  has_new_marks_ = !room_is_current;
  std::vector<Seat> renewed;
  for (const auto& [id, player] : truth) {
    const auto member = room.members.find(id);
    if (member == room.members.end()) continue;  // the roster is still on its way
    renewed.push_back({member->second.seat, id, player, {}, player.body.position});
    if (mode_.apart || renewed.size() == 1) renewed.back().fates = fates_at(tick, id, room, room_is_current);
  }
  const std::vector<Seat> old = std::exchange(seats_, std::move(renewed));
  const bool replays = tick <= tick_;
  tick_ = tick;
  for (Step& step : steps_) run(step, events);

  for (Seat& seat : seats_) {
    const auto before = std::ranges::find(old, seat.id, &Seat::id);
    if (before == old.end() || !replays) continue;
    const Vec2 error = before->error + to_vec2(before->player.body.position - seat.player.body.position);
    if (length(error) < longest_faded_error) seat.error = error;
  }
  return std::ranges::any_of(predicted, [&](const OwnSeat& guess) {
    const auto fact = std::ranges::find(truth, guess.id, &OwnSeat::id);
    return fact != truth.end() && fact->player.body.position != guess.player.body.position;
  });
}

// Marks travel reliably and snapshots do not, so either can be ahead of the other.
Fates Predictor::fates_at(Tick tick, PlayerId id, const Room& room, bool room_is_current) {
  const auto is_own = [&](const Mark& mark) { return std::ranges::count(seats_, mark.by, &Seat::id) > 0; };
  Fates fates = room.fates_of(id);
  // Own marks from after the snapshot are made again when their ticks are.
  if (std::erase_if(fates.marks, [&](const Mark& mark) { return mark.made > tick && is_own(mark); }) > 0) {
    has_new_marks_ = true;
  }
  const auto seat = std::ranges::find(seats_, id, &Seat::id);
  if (room_is_current || seat == seats_.end()) return fates;
  for (const Mark& mark : fates_of(*seat).marks) {
    const Mark* known = fates.find(mark.thing);
    if (mark.made <= tick && (!known || known->gone_until <= mark.made)) fates.set(mark);
  }
  return fates;
}

ShownPlayer Predictor::show(const Seat& seat, const Room& room, double share) const {
  const Body& body = seat.player.body;
  const Vec2 now = to_vec2(body.position);
  const Vec2 before = length(now - to_vec2(seat.previous)) < longest_stride ? to_vec2(seat.previous) : now;
  ShownPlayer shown = shown_member(room, room.members.at(seat.id));
  shown.position = lerp(before + seat.error, now + seat.error * error_kept_per_tick, share);
  shown.velocity = to_vec2(body.velocity) * ticks_per_second;
  shown.rule_camera = body.pinned ? to_vec2(body.pin) : shown.position;
  shown.look = look_of(seat.player);
  shown.hit = seat.player.hit;
  shown.score = seat.player.score;
  shown.local = true;
  shown.fates = &fates_of(seat);
  return shown;
}

}  // namespace sidelong
