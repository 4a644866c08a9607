#pragma once

#include "client/game/input_log.hpp"
#include "client/game/own_server.hpp"
#include "client/game/room_control.hpp"
#include "client/replay/playback.hpp"
#include "client/replay/replay_library.hpp"
#include "client/replay/replay_saver.hpp"
#include "client/session/session.hpp"

namespace sidelong {

struct GameConfig {
  SessionConfig session;              // if it is automatic, bots drive the seats
  std::unique_ptr<OwnServer> server;  // null when joining; otherwise the session connects to it
  ServerPlan plan;                    // what `server` was opened with
  ReplayLibrary library;
  std::function<void(const std::string&)> warn;
  std::shared_ptr<WriteFailures> write_failures;
};

// A game in progress, local, hosted or joined: the session, its clock and its seats.
class Game {
 public:
  using PlayerKeys = std::function<Keys(std::size_t seat)>;

  Game(GameConfig config, Time now);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  // Returns the game time that has passed: none if a local game is `paused`.
  Time update(Time now, bool paused, const PlayerKeys& keys);

  Session& session() { return session_; }
  const Session& session() const { return session_; }
  // Why the game has ended, if it failed.
  const std::optional<Failure>& failure() const { return fault_ ? fault_ : session_.failure(); }
  OwnServer* server() const { return server_.get(); }
  // Null unless we own a room on somebody else's server.
  RoomControl* owned_room() const { return owned_room_.get(); }
  // Null for a guest. The functions below that change the match do nothing then.
  MatchControl* control() const { return server_ ? static_cast<MatchControl*>(server_.get()) : owned_room(); }
  // What our own server was opened with, and the bots last asked of it.
  const ServerPlan& plan() const { return plan_; }
  void set_bots(std::size_t count, Strength strength);
  // Plays a level: at once or, in the lobby, when all are ready. Throws Error.
  void play(const std::string& level, RowOrder rows, std::optional<ModeId> mode);
  // Tells the guests which level is being looked at; with no title, that none is.
  void browse(const Browsing& browsing);
  // What we allow on a journey.
  const Assists& assists() const { return assists_; }
  void set_assists(Assists assists);
  // Whether the level to play has been chosen, so that the lobby need not ask.
  bool has_level() const { return has_level_; }
  const std::string& server_label() const { return server_label_; }
  bool is_local() const { return is_local_; }

  // What the player in a seat has chosen. `Session::member_in` has what the server confirmed.
  const std::optional<SeatChoice>& seat(std::size_t seat) const { return seats_[seat]; }
  void set_seat(std::size_t seat, const std::optional<SeatChoice>& choice);
  std::vector<std::size_t> taken_seats() const;
  std::vector<std::size_t> ready_seats() const;
  // Whether the member sits in one of our seats.
  bool is_here(const Member& member) const {
    return member.seat < limits::seats && session_.member_in(member.seat) == &member;
  }
  // While the start is held, the match stays in its lobby, though everybody is ready.
  void hold_start(bool held);
  bool is_start_held() const { return is_start_held_; }
  void respawn(std::size_t seat) { respawning_[seat] = true; }

  // The session's frame and, in a race, the ghost of the best run if there is one and it is wanted.
  std::optional<Frame> frame(bool with_best_run);
  const InputLogs& inputs() const { return input_logs_; }

 private:
  SessionConfig with_callbacks(SessionConfig config);
  void advance(Time now, Time step, const KeySource& keys);
  Keys keys_of(std::size_t seat, const Observation& observation, const PlayerKeys& keys);
  void note_ownership();
  void note_finish(std::size_t seat);
  Playback* best_run();

  std::unique_ptr<OwnServer> server_;
  std::unique_ptr<RoomControl> owned_room_;
  ServerPlan plan_;
  ReplayLibrary library_;
  std::function<void(const std::string&)> warn_;
  ReplaySaver replay_saver_;
  std::string server_label_;
  bool is_local_;
  bool has_level_ = !plan_.levels.empty();
  Time updated_at_;
  Time game_time_{};  // of a local game
  std::int64_t server_ticks_ = 0;
  std::array<std::optional<SeatChoice>, limits::seats> seats_;
  std::array<std::unique_ptr<Bot>, limits::seats> autoplay_bots_;
  std::array<bool, limits::seats> respawning_{};
  bool is_start_held_ = false;
  Browsing browsing_;
  Assists assists_;
  std::optional<Failure> fault_;
  InputLogs input_logs_;
  std::optional<Playback> best_run_;
  std::uint32_t best_run_round_ = 0;
  Session session_;  // last, since it calls back until it is gone
};

}  // namespace sidelong
