#include "server/host/match.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "server/host/scoring.hpp"
#include "shared/sim/carry_over.hpp"

namespace sidelong {
namespace {

constexpr Tick loading_timeout = 5 * ticks_per_second;
constexpr Tick ticks_to_retry = 4 * ticks_per_second;
constexpr Tick ticks_to_vote = 10 * ticks_per_second;
constexpr Tick ticks_to_vote_among_friends = 25 * ticks_per_second;
constexpr Tick min_results = ticks_per_second;
constexpr std::size_t records_shown = 5;

bool is_present_person(const Member& member) { return !member.bot && !member.away; }

}  // namespace

Match::Match(const HostConfig& config, Roster& roster, Records& records, ReliableReplicator& replicator)
    : config_(config),
      roster_(roster),
      records_(records),
      replicator_(replicator),
      rotation_(config.playlist),
      random_{config.seed} {
  announce_round(config.opens_in_lobby);
}

void Match::prepare(Tick tick) {
  tell_roster();
  if (round().in_lobby && !is_lobby_held_ && everybody_is_ready()) announce_round(false);
  if (replicator_.match_state().results && vote_is_over()) go_on();
  if (!is_running() && (!round().in_lobby || config_.lobby) && can_start(tick)) start(tick);
  if (!is_running() || !std::exchange(must_reseat_, false)) return;
  seat_players();
  if (world_.slots.empty() || std::exchange(has_had_players_, true)) return;
  // Spectators alone have been running the clock, while the first player was choosing a colour.
  if (world_.tick > 0 && !round().in_lobby) restart();
}

void Match::play() {
  events_.clear();
  if (!is_running()) return;
  const Level& level = *played().level;
  if (round().in_lobby) {
    step_players(world_, level, events_);  // without the mode's rules, so it never ends
  } else {
    step(world_, level, events_);
  }
  if (std::exchange(wants_skip_, false) && sidelong::skip_checkpoint(world_, level, events_))
    amend_round(true);
  replicator_.post_changes(world_, events_);
  if (replicator_.match_state().results) return;
  // Finishes are recorded at once, so that a racer who leaves before the results keeps their time.
  for (const Event& event : events_) {
    if (event.kind == EventKind::finish) submit_record(*world_.find(event.player));
  }
  if (world_.outcome != Outcome::open) show_results();
}

void Match::restart() { announce_round(round().in_lobby); }

void Match::choose(Stage stage) {
  cup_.reset();
  rotation_.choose(std::move(stage));
  if (!round().in_lobby || !config_.lobby) restart();
}

void Match::start_cup(Cup cup) {
  choose(cup.take_next(roster_.common_rules()));
  cup_ = std::move(cup);
  roster_.reset_tallies();
}

// Starts the round that follows the results. After a cup, a rematch is another cup.
void Match::go_on() {
  if (next_in_cup_) {
    rotation_.choose(*next_in_cup_);
  } else if (!rotation_.close_ballot(world_.outcome == Outcome::lost, random_)) {
    cup_.reset();
  } else if (cup_) {
    return start_cup(Cup(*cup_));
  }
  announce_round(false);
}

void Match::set_assists(Assists assists) {
  assists.speed_percent = std::clamp<int>(assists.speed_percent, Assists::min_speed_percent, 100);
  assists_ = assists;
  amend_round(false);
}

void Match::open_lobby() {
  roster_.unready_people();
  announce_round(true);
}

void Match::reload(const Stage& saved) {
  const LevelPtr old_level = stage().level;
  const bool is_on =
      is_running() && !round().in_lobby && world_.outcome == Outcome::open && !world_.slots.empty();
  if (!rotation_.replace_level(saved)) return;
  // A second save may come before anybody has loaded the first.
  std::optional<Replaced> replaced = is_on ? Replaced{world_, old_level} : replaced_;
  const bool was_running = is_running();
  restart();
  if (!replaced || (was_running && !is_on)) return;
  carry_over_clock(replaced->world, world_, *stage().level);
  replaced_ = std::move(replaced);
  has_had_players_ = true;
}

void Match::fall_back_to(int max_rules) {
  if (rotation_.fall_back_to(max_rules)) restart();
}

void Match::place(PlayerId id, FixedVec position) {
  PlayerSlot* slot = world_.find(id);
  if (slot && world_.outcome == Outcome::open && place_player(slot->player, *played().level, position))
    amend_round(true);
}

// Tells the clients of the assists and the cup, and that the round has become practice.
void Match::amend_round(bool is_practice) {
  if (!is_running() || world_.outcome != Outcome::open) return;
  Round amended = with_settings(round());
  amended.is_practice = amended.is_practice || is_practice;
  world_.no_deaths = amended.assists.no_deaths;
  if (amended != round()) replicator_.post(amended);
}

Round Match::with_settings(Round round) const {
  round.assists = mode_of(round.mode).keeps_together ? assists_ : Assists{};
  round.is_practice = round.is_practice || replaced_ || round.assists != Assists{};
  round.cup_target = cup_ && !round.in_lobby ? cup_->target : 0;
  return round;
}

void Match::abandon() {
  replicator_.discard_recording();
  rotation_.open_ballot(roster_.common_rules());
  rotation_.close_ballot(false, random_);
  restart();
}

void Match::vote(PlayerId voter, std::size_t option) {
  if (!replicator_.match_state().results) return;
  rotation_.vote(voter, option);
  replicator_.post(VoteCount{rotation_.vote_count()});
}

void Match::note_loaded(Party& party, std::uint32_t round_number) {
  if (round_number != round().number) return;
  party.loaded_round = round_number;
  must_reseat_ = true;
}

void Match::announce_round(bool in_lobby) {
  replicator_.finish_recording();
  const Stage& next = in_lobby && config_.lobby ? *config_.lobby : stage();
  world_ = start_world(*next.level, next.mode, random_.next());
  next_in_cup_.reset();
  wants_skip_ = false;
  replaced_.reset();
  benched_.clear();
  departed_.clear();
  has_had_bots_ = false;
  has_had_players_ = false;
  personal_bests_.clear();
  waits_until_ = never;
  replicator_.post(Round{.number = round().number + 1,
                         .in_lobby = in_lobby,
                         .mode = next.mode,
                         .title = next.level->title,
                         .level_hash = next.bundle->hash,
                         .level_bytes = static_cast<std::uint32_t>(next.bundle->packed.size()),
                         .records = best_records(count_ready())});
}

void Match::tell_roster() {
  const auto [change, leavers, have_spectators_changed] = roster_.take_changes();
  for (const auto& [member, identity] : leavers) note_leaver(member, identity);
  if (have_spectators_changed) replicator_.post_spectators(roster_.spectators());
  if (change.members.empty() && change.gone.empty()) return;
  must_reseat_ = true;
  replicator_.post_roster(change);
}

void Match::note_leaver(const Member& member, const PlayerIdentity& identity) {
  const auto benched = benched_.extract(member.id);
  const PlayerSlot* slot = benched ? &benched.mapped().slot : world_.find(member.id);
  const bool has_result = slot && mode_of(world_.mode).result(world_, slot->player.score);
  if (has_result && !member.bot && departed_.size() < limits::result_rows) {
    departed_.push_back({member, slot->player, identity});
  }
  remove_player(world_, member.id);
  rotation_.forget_voter(member.id);
}

bool Match::everybody_is_ready() const {
  bool anybody = false;
  for (const auto& [id, member] : roster_.members()) {
    if (!is_present_person(member)) continue;
    if (!member.choice.ready) return false;
    anybody = true;
  }
  return anybody;
}

// A round starts once somebody can play and the others have had their time to load, on a tick after which
// snapshots fall on the round's even ticks.
bool Match::can_start(Tick tick) {
  bool anybody = false;
  bool everybody = true;
  for (const auto& [id, party] : roster_.parties()) {
    if (!party.peer) continue;
    const bool loaded = party.loaded_round == round().number;
    anybody = anybody || loaded;
    everybody = everybody && (loaded || !party.has_seats());
  }
  if (anybody) waits_until_ = std::min(waits_until_, tick + loading_timeout);
  return anybody && (everybody || tick >= waits_until_) && (tick - 1 - world_.tick) % ticks_per_snapshot == 0;
}

void Match::start(Tick tick) {
  Round started = with_settings(round());
  started.start = tick - 1 - world_.tick;
  started.records = best_records(count_ready());
  world_.no_deaths = started.assists.no_deaths;
  replicator_.post(started);
  replicator_.post_first_marks(world_);
  if (started.in_lobby) return;
  replicator_.start_recording(stage(), world_.tick);
  if (config_.log)
    config_.log(fmt::format("round {}: {} ({})", started.number, started.title, mode_of(started.mode).name));
}

void Match::seat_players() {
  for (const auto& [party_id, party] : roster_.parties()) {
    for (const PlayerId id : party.seats) {
      if (id != no_player) seat_player(party, id);
    }
  }
}

void Match::seat_player(const Party& party, PlayerId id) {
  const bool belongs =
      (party.bot || party.loaded_round == round().number) && roster_.members().at(id).choice.ready;
  PlayerSlot* slot = world_.find(id);
  if (belongs == (slot != nullptr)) return;
  const Level& level = *played().level;
  if (slot) {
    benched_[id] = {std::move(*slot), world_.tick};
    remove_player(world_, id);
  } else if (auto kept = benched_.extract(id)) {
    Player& player = restore_player(world_, std::move(kept.mapped().slot)).player;
    // A short absence earns no protection, or a client could stay protected by reconnecting.
    const Tick protection = rules_of(level).protection_ticks;
    if (world_.tick - kept.mapped().since >= protection) player.timers.protection = protection;
  } else {
    PlayerSlot& added = add_player(world_, level, id, party.id);
    if (replaced_) carry_over_player(replaced_->world, *replaced_->level, world_, level, added);
    has_had_bots_ = has_had_bots_ || party.bot || party.is_automatic;
  }
}

void Match::submit_record(const PlayerSlot& slot) {
  if (round().is_practice || world_.is_spare(slot)) return;
  const Party& party = roster_.parties().at(slot.party);
  const Mode& mode = mode_of(world_.mode);
  const std::optional<int> value = mode.result(world_, slot.player.score);
  if (party.bot || party.is_automatic || (mode.is_team && has_had_bots_) || !value) return;
  const Record record{roster_.members().at(slot.id).choice.name, *value};
  if (records_.submit({round().level_hash, world_.mode, party.key, record, world_.spawn_count}))
    personal_bests_.insert(slot.id);
}

void Match::show_results() {
  std::vector<Contender> contenders = std::exchange(departed_, {});
  const auto add_contender = [&](const PlayerSlot& slot) {
    if (world_.is_spare(slot)) return;
    submit_record(slot);
    contenders.push_back({roster_.members().at(slot.id), slot.player});
  };
  std::ranges::for_each(world_.slots, add_contender);
  for (const auto& [id, benched] : benched_) add_contender(benched.slot);

  std::vector<Results::Row> rows =
      score_round(std::move(contenders), world_, *stage().level, roster_, cup_.has_value());
  rows.resize(std::min(rows.size(), limits::result_rows));
  for (Results::Row& row : rows) row.personal_best = personal_bests_.contains(row.id);

  Results results{world_.outcome,
                  world_.tick,
                  0,
                  std::move(rows),
                  rotation_.open_ballot(roster_.common_rules()),
                  best_records(world_.spawn_count)};
  Tick to_vote = config_.opens_in_lobby ? ticks_to_vote_among_friends : ticks_to_vote;
  if (cup_ && !cup_winner(round(), results)) {
    next_in_cup_ = cup_->take_next(roster_.common_rules());
    rotation_.open_ballot(0);  // leaves one option, for which a vote says "ready"
    results.ballot = {{next_in_cup_->level->title, next_in_cup_->mode}};
    to_vote = ticks_to_vote;
  }
  results.closes = world_.tick + (world_.outcome == Outcome::lost ? ticks_to_retry : to_vote);
  replicator_.post(results);
}

bool Match::vote_is_over() const {
  const Results& results = *replicator_.match_state().results;
  if (world_.tick >= results.closes) return true;
  bool anybody = false;
  for (const auto& [id, member] : roster_.members()) {
    if (member.bot || !member.is_playing()) continue;
    if (!rotation_.has_voted(id)) return false;
    anybody = true;
  }
  return anybody && world_.tick >= results.ended + min_results;
}

std::vector<Record> Match::best_records(std::size_t team_size) const {
  return records_.best(stage().bundle->hash, stage().mode, records_shown, team_size);
}

std::size_t Match::count_ready() const {
  return std::ranges::count_if(roster_.members(),
                               [](const auto& entry) { return entry.second.is_playing(); });
}

}  // namespace sidelong
