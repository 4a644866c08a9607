#include "shared/bot/pilot.hpp"

namespace sidelong::search {
namespace {

constexpr Tick ticks_to_react = 5;
constexpr Tick race_foresight = 3 * ticks_per_second;
constexpr Tick coin_foresight = ticks_per_second;  // other players soon spoil a longer plan
constexpr Tick longest_head_start = 3 * ticks_per_second;
constexpr Tick ticks_to_see_danger = 24;
constexpr Tick ticks_between_looks = 8;
constexpr Tick ticks_to_dodge = 16;
constexpr int longest_stagger = 800;  // steps
constexpr Tick ticks_to_sulk = ticks_per_second / 2;

Keys pin_held(const Moment& moment) { return moment.player.held & key::pin; }

}  // namespace

Pilot::Pilot(const Situation& first, const Temper& temper, std::uint64_t seed)
    : level_(first.level),
      temper_(temper),
      random_{seed},
      rehearsal_(*level_, mode_of(first.mode), effort_),
      pathfinder_(rehearsal_, temper.manner, random_.next()),
      last_tick_(first.tick) {
  // A first plan overspends a small share, so the bots of a crowd must not all make theirs in one tick.
  effort_.spend_steps(*level_, random_.between(0, longest_stagger));
}

bool Pilot::is_for(const Situation& now) const {
  return now.level == level_ && now.mode == rehearsal_.mode().id && now.tick >= last_tick_;
}

void Pilot::rethink_from(Tick splice, bool keeps_errand) {
  splice_ = splice;
  is_searching_ = false;
  has_errand_ = has_errand_ && keeps_errand;
  while (!claims_.empty() && claims_.back().tick > splice) {
    claims_.pop_back();
    has_errand_ = false;
  }
}

// Heads for the nearest floor at once, and searches anew from a few ticks on.
void Pilot::recover(const Situation& now) {
  plan_.restart(now);
  Moment moment = plan_.foresee(rehearsal_, now, now.tick);
  const bool died = now.player.status == Status::dead;
  Tick still = died ? now.player.timers.respawn : 0;
  if (now.tick <= 0) still = -now.tick + random_.between(0, temper_.reaction_ticks);
  plan_.write(rehearsal_, moment, Run(still));
  const Tick splice = moment.tick + (still > 0 ? 0 : ticks_to_react);
  plan_.write(rehearsal_, moment,
              rehearsal_.come_to_rest(moment).value_or(Run(ticks_to_react, pin_held(moment))));
  rethink_from(std::min(splice, plan_.end()), !died && claims_.empty());
  claims_.clear();
}

void Pilot::drop_lost_coins(const Situation& now) {
  const auto is_taken = [&](ThingId coin) { return coin != no_thing && now.fates.is_gone(coin, now.tick); };
  while (!claims_.empty() && claims_.front().tick <= now.tick + 2 * ticks_to_react) claims_.pop_front();
  const bool plan_is_spoilt = std::ranges::any_of(claims_, is_taken, &Claim::coin);
  const ThingId sought = has_errand_ ? pathfinder_.target() : no_thing;
  const bool search_is_spoilt = is_taken(sought) && !from_.fates.is_gone(sought, now.tick);
  if (!plan_is_spoilt && !search_is_spoilt) return;
  has_errand_ = is_searching_ = false;
  if (!plan_is_spoilt && !claims_.empty()) return;
  Moment moment = plan_.foresee(rehearsal_, now, plan_.next_footing(now.tick + ticks_to_react));
  if (const std::optional<Run> landing = rehearsal_.come_to_rest(moment)) {
    rethink_from(moment.tick, false);
    plan_.write(rehearsal_, moment, *landing);
  } else {
    claims_.clear();
  }
}

// Adds to the plan, unless standing that long is fatal.
bool Pilot::wait(Moment& moment, Tick ticks) {
  Moment later = without_coins(*level_, moment);
  rehearsal_.play(later, Run(std::max(ticks, ticks_to_see_danger), pin_held(moment)));
  if (later.player.score.deaths != moment.player.score.deaths) return false;
  plan_.write(rehearsal_, moment, Run(ticks, pin_held(moment)));
  return true;
}

bool Pilot::start_search(const Situation& now) {
  if (splice_ < now.tick) splice_ = plan_.end();
  starts_at_rest_ = splice_ == plan_.end();
  from_ = plan_.foresee(rehearsal_, now, splice_);
  if (starts_at_rest_ && head_start_ > 0 && wait(from_, head_start_)) splice_ = from_.tick;
  if (from_.player.status != Status::alive) {
    splice_ = plan_.end();
    return false;
  }
  if (has_errand_) {
    pathfinder_.go_on_from(from_);
  } else {
    pathfinder_.begin(from_, aims_.choose(now, plan_, from_), plan_.last_position());
  }
  has_errand_ = is_searching_ = true;
  return true;
}

// Whether the run ends as it did for the search, which may have started earlier or among other things.
bool Pilot::still_works(const Moment& start, const Run& run) {
  Moment searched = without_coins(*level_, from_);
  Moment real = without_coins(*level_, start);
  if (real.tick == searched.tick && real.player.body == searched.player.body &&
      real.fates == searched.fates) {
    return true;
  }
  rehearsal_.play(searched, run);
  rehearsal_.play(real, run);
  return real.player.body == searched.player.body && real.player.status == searched.player.status;
}

void Pilot::adopt(const Situation& now, const Route& route) {
  Moment moment = plan_.foresee(rehearsal_, now, std::max(splice_, now.tick));
  is_searching_ = false;
  if (!still_works(moment, route.keys)) {
    head_start_ = std::min(head_start_ + 2 * (moment.tick - splice_) + ticks_to_react, longest_head_start);
    rethink_from(plan_.end(), !route.arrives);
    return;
  }
  head_start_ = 0;
  splice_ = moment.tick + static_cast<Tick>(route.useful);
  plan_.write(rehearsal_, moment, route.keys);
  if (!route.arrives) return;
  has_errand_ = false;
  aims_.note_success();
  if (moment.player.status == Status::finished) splice_ = never;
  const ThingId coin = pathfinder_.target();
  const Mark* mark = moment.fates.find(coin);
  if (!mark || mark->made <= now.tick || now.fates.is_gone(coin, now.tick)) return;
  claims_.push_back({coin, splice_});
  if (random_.between(1, 100) <= temper_.pause_percent && wait(moment, temper_.reaction_ticks)) {
    splice_ = moment.tick;
  }
}

void Pilot::give_up(const Situation& now) {
  const bool is_there = starts_at_rest_ && now.tick >= splice_;
  rethink_from(plan_.end(), false);
  if (!is_there) {
    idle_until_ = plan_.end();
    return;
  }
  if (pathfinder_.target() == no_thing) idle_until_ = now.tick + ticks_to_sulk;
  if (!aims_.note_failure(now, pathfinder_.target())) return;
  Moment moment = plan_.foresee(rehearsal_, now, now.tick);
  Run run(1 + tuning::respawn_ticks);
  run.front() = key::respawn;
  plan_.write(rehearsal_, moment, run);
  splice_ = plan_.end();
}

void Pilot::think(const Situation& now) {
  const Tick foresight = rehearsal_.mode().goal_finishes ? race_foresight : coin_foresight;
  if (is_searching_ && now.tick > splice_ && !starts_at_rest_) rethink_from(plan_.end(), true);
  while (effort_.is_left() && (idle_until_ <= 0 || now.tick >= idle_until_)) {
    if (!is_searching_ && (splice_ > std::max(now.tick, 0) + foresight || !start_search(now))) return;
    const Progress progress = pathfinder_.advance();
    if (progress == Progress::found) adopt(now, pathfinder_.route());
    if (progress == Progress::gave_up) give_up(now);
  }
}

// Stands, or gets out of the way of what is coming.
void Pilot::pass_time(const Situation& now) {
  Moment moment = plan_.foresee(rehearsal_, now, now.tick);
  if (wait(moment, ticks_between_looks)) {
    if (is_searching_ && moment.player.body != from_.player.body) rethink_from(plan_.end(), true);
    return;
  }
  Run escape(ticks_between_looks);
  for (const int keys :
       {int{key::jump}, key::jump | key::left, key::jump | key::right, int{key::left}, int{key::right}}) {
    Run dodge(ticks_to_dodge, static_cast<Keys>(keys | pin_held(moment)));
    Moment later = without_coins(*level_, moment);
    rehearsal_.play(later, dodge);
    const std::optional<Run> landing = rehearsal_.come_to_rest(later);
    if (!landing) continue;
    dodge.insert(dodge.end(), landing->begin(), landing->end());
    escape = std::move(dodge);
    break;
  }
  plan_.write(rehearsal_, moment, escape);
  rethink_from(plan_.end(), moment.player.status == Status::alive);
}

Keys Pilot::decide(const Situation& now, int effort) {
  last_tick_ = now.tick;
  if (now.player.status == Status::finished) return 0;
  if (now.player.status == Status::ghost) {
    has_errand_ = false;
    return fly_to_a_friend(now);
  }
  effort_.allow(effort);
  if (effort_.is_left()) {
    if (!plan_.holds(now)) recover(now);
    drop_lost_coins(now);
    think(now);
    if (plan_.empty()) pass_time(now);
  }
  return plan_.holds(now) && !plan_.empty() ? plan_.take() : now.player.held & key::pin;
}

}  // namespace sidelong::search
