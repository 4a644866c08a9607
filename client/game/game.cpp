#include "client/game/game.hpp"

#include <algorithm>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/math/tick_time.hpp"

namespace sidelong {
namespace {

// After a longer stall a local game goes on from where it was, and does not race to catch up.
constexpr Time max_step = std::chrono::milliseconds(250);

}  // namespace

Game::Game(GameConfig config, Time now)
    : server_(std::move(config.server)),
      plan_(std::move(config.plan)),
      library_(std::move(config.library)),
      warn_(std::move(config.warn)),
      replay_saver_(library_, config.write_failures),
      server_label_(config.session.server_label),
      is_local_(server_ && !server_->address()),
      updated_at_(now),
      session_(with_callbacks(config.session), is_local_ ? Time{} : now) {
  std::ranges::copy(config.session.seats, seats_.begin());
  for (std::size_t seat = 0; config.session.is_automatic && seat < limits::seats; ++seat) {
    autoplay_bots_[seat] = make_playing_bot(Strength::hard, seat + 1);
  }
}

Game::~Game() { session_.leave(); }

SessionConfig Game::with_callbacks(SessionConfig config) {
  if (server_) config.connector = server_->connector();
  config.on_recording = [this](const Recording& recording) {
    if (recording.summary.length <= 0) return;  // the round was left in its countdown
    replay_saver_.save(recording);
  };
  return config;
}

Time Game::update(Time now, bool paused, const PlayerKeys& keys) {
  const Time step = std::min(now - std::exchange(updated_at_, now), max_step);
  replay_saver_.update();
  if (is_local_ && paused) return {};
  try {
    advance(now, step, [&](std::size_t seat, const Observation& observation) {
      return keys_of(seat, observation, keys);
    });
  } catch (const Error& error) {
    fault_ = {Failure::Kind::broken, error.what()};
    session_.leave();
  }
  return step;
}

void Game::advance(Time now, Time step, const KeySource& keys) {
  if (is_local_) {
    game_time_ += step;
    for (; from_ticks(server_ticks_) <= game_time_; ++server_ticks_) {
      session_.update(from_ticks(server_ticks_), keys);
      server_->tick(from_ticks(server_ticks_));
    }
  }
  session_.update(is_local_ ? game_time_ : now, keys);
  for (std::size_t seat = 0; seat < limits::seats; ++seat) note_finish(seat);
  note_ownership();
}

// A new owner goes on from the room's settings. So does one who has reconnected, whose last orders may be
// lost.
void Game::note_ownership() {
  const bool owns = session_.owns_room() && session_.state() != SessionState::reconnecting;
  if (owns == (owned_room_ != nullptr)) return;
  owned_room_ = owns ? std::make_unique<RoomControl>(session_) : nullptr;
  const RoomSettings& settings = session_.room()->settings;
  is_start_held_ = owns && settings.holds_lobby;
  assists_ = settings.assists;
  browsing_ = {};

  plan_.bots = settings.bots;
  plan_.strength = static_cast<Strength>(settings.bot_strength);
}

Keys Game::keys_of(std::size_t seat, const Observation& observation, const PlayerKeys& keys) {
  Keys held = autoplay_bots_[seat]
                  ? autoplay_bots_[seat]->decide(observation, Bot::effort_per_tick / limits::seats)
                  : keys(seat);
  if (std::exchange(respawning_[seat], false)) held |= key::respawn;
  // The lobby counts lives, and gives none back.
  if (session_.match_state().round.in_lobby) return held & ~key::respawn;
  input_logs_[seat].note(session_.match_state().round.number, observation.tick, held);
  return held;
}

void Game::note_finish(std::size_t seat) {
  const Member* member = session_.member_in(seat);
  const MatchState& match = session_.match_state();
  if (!member || match.round.is_practice) return;  // its keys alone would not finish the level
  const auto score = match.scores.find(member->id);
  const bool finished = score != match.scores.end() && score->second.finish_tick != never;
  if (finished || (match.results && match.results->outcome == Outcome::won))
    input_logs_[seat].finish(match.round.number);
}

void Game::set_seat(std::size_t seat, const std::optional<SeatChoice>& choice) {
  seats_[seat] = choice;
  session_.set_seat(seat, choice);
}

std::vector<std::size_t> Game::taken_seats() const {
  std::vector<std::size_t> taken;
  for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat]) taken.push_back(seat);
  }
  return taken;
}

std::vector<std::size_t> Game::ready_seats() const {
  std::vector<std::size_t> ready = taken_seats();
  std::erase_if(ready, [&](std::size_t seat) { return !seats_[seat]->ready; });
  return ready;
}

void Game::set_bots(std::size_t count, Strength strength) {
  plan_.bots = count;
  plan_.strength = strength;
  if (control()) control()->set_bots(count, strength);
}

void Game::play(const std::string& level, RowOrder rows, std::optional<ModeId> mode) {
  if (!control()) return;
  control()->play(level, rows, mode);
  has_level_ = true;
}

void Game::hold_start(bool held) {
  if (control() && std::exchange(is_start_held_, held) != held) control()->hold_lobby(held);
}

void Game::browse(const Browsing& browsing) {
  if (control() && std::exchange(browsing_, browsing) != browsing) control()->browse(browsing);
}

void Game::set_assists(Assists assists) {
  assists_ = assists;
  if (control()) control()->set_assists(assists);
}

std::optional<Frame> Game::frame(bool with_best_run) {
  std::optional<Frame> frame = session_.frame();
  if (frame && with_best_run && frame->mode().is_race()) {
    if (Playback* run = best_run()) add_best_run(*frame, *run);
  }
  return frame;
}

Playback* Game::best_run() {
  const Round& round = session_.match_state().round;
  if (best_run_round_ != round.number) {
    if (replay_saver_.is_busy()) return nullptr;  // the run being saved may be the best
    best_run_round_ = round.number;
    best_run_.reset();
    try {
      if (const auto stored = library_.best_run(round.level_hash)) best_run_.emplace(stored->file);
    } catch (const Error& error) {
      warn_(fmt::format("there is no ghost to race: {}", error.what()));
    }
  }
  return best_run_ ? &*best_run_ : nullptr;
}

}  // namespace sidelong
