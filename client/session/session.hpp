#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/frame/frame.hpp"
#include "client/session/level_downloader.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/protocol/replay.hpp"
#include "shared/sim/observation.hpp"

namespace sidelong {

struct SessionConfig {
  // Starts a connection, at first and after each drop. Must not block.
  std::function<std::unique_ptr<Transport>()> connector;
  std::string server_label = "the server";  // what messages call the server
  std::vector<SeatChoice> seats;            // none for a spectator
  std::string spectator_name;               // what others call this client while it has no seat
  std::string password;
  Digest token{};  // with the client's key, it claims held seats back; each window has its own
  // Called before anything is sent. False ends the session with Failure::Kind::key_changed.
  std::function<bool(const Digest& server_key)> trusts;
  std::filesystem::path level_cache;       // empty to keep nothing
  Time reconnect_for = limits::seat_hold;  // of silence; a server known to be gone is given up at once
  // Gets each round's recording when the round ends or is left.
  std::function<void(const Recording&)> on_recording;
  bool is_automatic = false;        // bots drive the seats, so they set no records and no best runs
  std::optional<RoomRequest> room;  // empty for the server's main room
  std::shared_ptr<SharedLevels> shared_levels;  // set where one thread runs many sessions
};

enum class SessionState { connecting, downloading, in_match, reconnecting, ended };

struct Failure {
  enum class Kind {
    no_answer,
    other_version,
    key_changed,
    wrong_password,
    full,
    banned,
    kicked,
    bad_level,
    server_closed,
    lost,
    broken,
    no_such_room,
  };

  Kind kind = Kind::lost;
  std::string text;  // one line: the cause, and what to do
};

struct SessionReport {
  struct Seat {
    std::string name;
    Vec2 position;
    int coins = 0;  // over all rounds, as are the deaths
    int deaths = 0;
  };

  std::vector<Seat> seats;
  std::size_t players_seen = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t corrections = 0;
};

// Called once a tick for each seat that is in the world.
using KeySource = std::function<Keys(std::size_t seat, const Observation&)>;

// One client's side of a game, local or online: joining, downloading, predicting and reconnecting.
class Session {
 public:
  Session(SessionConfig config, Time now);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  // Takes in what has arrived, runs the ticks that are due and sends their keys.
  void update(Time now, const KeySource& keys);
  // When `update` next has a tick to run.
  Time next_tick_at() const;

  SessionState state() const;
  // Set once the state is `ended`, unless `leave` ended it.
  const std::optional<Failure>& failure() const;
  double download_progress() const;  // from 0 to 1

  const MatchState& match_state() const;
  // The number that the server has given this client.
  PartyId party() const;
  // Set once the client is in a room that players have made.
  const std::optional<RoomInfo>& room() const;
  bool owns_room() const { return room() && room()->owner == party(); }
  // The round's level, or null until it is here.
  const LevelPtr& level() const;
  // The member in a seat, once the server has given it.
  const Member* member_in(std::size_t seat) const;
  const std::deque<ChatLine>& chat() const;  // the latest lines, oldest first
  std::uint64_t chat_lines_seen() const;     // the total so far, to tell which lines are new

  // Returns the round at the last update; nothing in the lobby, or before the level and a snapshot are here.
  std::optional<Frame> frame() const;
  // Returns the events since the last call, each once, however often it was re-simulated.
  Events take_events();

  // Takes, changes or (with nothing) gives up one of the four seats, at any time.
  void set_seat(std::size_t seat, const std::optional<SeatChoice>& choice);
  void vote(std::size_t seat, std::size_t option);
  // Sends a chat line. From an admin, a line that starts with / is a command.
  void say(const std::string& text);
  // Sends one of the messages with which an owner runs a room.
  void order(const ClientMessage& message);
  // Gives up the seats and ends the session. It also cancels joining or a download.
  void leave();

  SessionReport report() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sidelong
