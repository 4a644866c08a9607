#pragma once

#include <deque>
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
  // Called once for each distinct reason that a client was refused or dropped.
  std::function<void(const std::string&)> on_failure;
};

// Headless clients whose seats are played by bots, all on one thread.
class BotClients {
 public:
  BotClients(BotClientsConfig config, Time now);

  // Runs the clients that are due, and returns when the next one is.
  Time update(Time now);
  // Disconnects every client; any still connecting counts as failed. Keep updating briefly afterwards, so
  // that the Leave messages get through.
  void leave();

  bool has_started_all() const { return clients_.size() == config_.clients; }
  bool have_all_failed() const { return failures_ == config_.clients; }
  bool has_any_failed() const { return failures_ > 0; }
  std::vector<SessionReport> reports() const;

 private:
  struct Client {
    Client(SessionConfig config, Time now) : session(std::move(config), now), due(now) {}

    Session session;
    std::vector<std::unique_ptr<Bot>> bots;
    Time due;
    bool has_failed = false;
  };

  bool may_add_client(Time now) const;
  void add_client(Time now);
  void run(Client& client, Time now);
  void fail(Client& client, const std::string& cause);

  BotClientsConfig config_;
  Random random_;
  std::deque<Client> clients_;
  Time next_connect_at_;
  std::set<std::string> causes_;
  std::size_t failures_ = 0;
};

}  // namespace sidelong
