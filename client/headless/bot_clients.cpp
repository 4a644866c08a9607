#include "client/headless/bot_clients.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "shared/crypto/identity.hpp"

namespace sidelong {
namespace {

// A server limits its unfinished handshakes, so the clients do not all connect at once.
constexpr std::chrono::milliseconds connect_interval{2};

}  // namespace

BotClients::BotClients(BotClientsConfig config, Time now)
    : config_(std::move(config)), random_{config_.seed}, next_connect_at_(now) {}

void BotClients::add_client(Time now) {
  SessionConfig session{.connector = config_.connector,
                        .server_label = config_.server_label,
                        .password = config_.password,
                        .token = random_digest(),
                        .reconnect_for = {},
                        .is_automatic = true};
  for (std::size_t seat = 0; seat < config_.seats; ++seat) {
    const std::size_t number = clients_.size() * config_.seats + seat;
    session.seats.push_back(
        {fmt::format("Bot {}", number + 1), static_cast<std::uint8_t>(number % limits::colours)});
  }
  Client& client = clients_.emplace_back(std::move(session), now);
  for (std::size_t seat = 0; seat < config_.seats; ++seat) {
    client.bots.push_back(config_.strength ? make_playing_bot(*config_.strength, random_.next())
                                           : make_wandering_bot(random_.next()));
  }
  if (clients_.size() <= config_.inputs.size())
    client.bots.front() = make_scripted_bot(config_.inputs[clients_.size() - 1]);
}

// Players take the spawns in the order in which they join, and each INPUTS file is for one spawn.
bool BotClients::may_add_client(Time now) const {
  if (has_started_all() || now < next_connect_at_) return false;
  return clients_.empty() || clients_.size() > config_.inputs.size() ||
         clients_.back().session.state() != SessionState::connecting;
}

void BotClients::fail(Client& client, const std::string& cause) {
  client.has_failed = true;
  ++failures_;
  if (causes_.insert(cause).second) config_.on_failure(cause);
}

void BotClients::run(Client& client, Time now) {
  const int effort = std::max(Bot::effort_per_tick / static_cast<int>(config_.clients * config_.seats), 1);
  Session& session = client.session;
  session.update(now, [&](std::size_t seat, const Observation& observation) {
    return client.bots.at(seat)->decide(observation, effort);
  });
  session.take_events();
  client.due = session.next_tick_at();
  if (session.failure() && !client.has_failed) fail(client, session.failure()->text);
}

Time BotClients::update(Time now) {
  if (may_add_client(now)) {
    add_client(now);
    next_connect_at_ = now + connect_interval;
  }
  Time next = has_started_all() ? Time::max() : next_connect_at_;
  for (Client& client : clients_) {
    if (client.due <= now) run(client, now);
    next = std::min(next, client.due);
  }
  return next;
}

void BotClients::leave() {
  for (Client& client : clients_) {
    if (client.session.state() == SessionState::connecting) {
      fail(client,
           fmt::format("{} had not answered when the time was up; check the address, or allow more --seconds",
                       config_.server_label));
    }
    client.session.leave();
  }
}

std::vector<SessionReport> BotClients::reports() const {
  std::vector<SessionReport> reports;
  reports.reserve(clients_.size());
  for (const Client& client : clients_) reports.push_back(client.session.report());
  return reports;
}

}  // namespace sidelong
