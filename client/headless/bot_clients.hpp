#pragma once

#include <deque>
#include <queue>
#include <set>

#include "client/session/session.hpp"
#include "shared/bot/bot.hpp"

namespace sidelong {

struct BotClientsConfig {
  // Called once a client; each connection has a socket and a key of its own.
  std::function<std::unique_ptr<Transport>()> connector;
  std::string server_label;
  std::string password;
  std::size_t clients = 1;
  std::size_t seats = 1;                  // per client
  std::optional<Strength> strength;       // none to wander
  std::vector<std::vector<Keys>> inputs;  // for the first seat of each of the first clients
  std::uint64_t seed = 0;
  std::string room;           // the code of a room for them all; empty for the main room
  std::size_t room_size = 0;  // if above 0, every so many clients make and share a room
  // Called once for each distinct reason that a client was refused or dropped.
  std::function<void(const std::string&)> on_failure;
};

// Headless clients whose seats are played by bots, all on one thread.
class BotClients {
 public:
  BotClients(BotClientsConfig config, Time now);

  // Runs a few of the clients that are due, so that it returns soon however far behind they are. Returns when
  // the next one is due.
  Time update(Time now);
  // Disconnects every client; any still connecting or not yet started counts as failed. Keep updating briefly
  // afterwards, so that the Leave messages get through.
  void leave();

  bool have_all_failed() const { return failures_ == config_.clients; }
  bool has_any_failed() const { return failures_ > 0; }
  std::vector<SessionReport> reports() const;

 private:
  struct Client {
    std::unique_ptr<Session> session;  // null until it starts
    std::vector<std::unique_ptr<Bot>> bots;
    std::string room;  // the code to join with
    bool has_failed = false;
  };
  using Turn = std::pair<Time, std::size_t>;  // when a client is due, and its index

  bool makes_room(std::size_t index) const { return config_.room_size > 0 && index % config_.room_size == 0; }
  bool may_start_client(Time now) const;
  void start_next(Time now);
  void run(std::size_t index, Time now);
  void invite_roommates(std::size_t maker);
  void fail(Client& client, const std::string& cause);

  BotClientsConfig config_;
  std::shared_ptr<SharedLevels> levels_ = std::make_shared<SharedLevels>();
  std::vector<Client> clients_;
  std::deque<std::size_t> unstarted_;  // those that are not waiting for a room's code, in order
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
  Time next_connect_at_{};
  std::set<std::string> causes_;
  std::size_t failures_ = 0;
};

}  // namespace sidelong
