#include "client/headless/bot_clients.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/crypto/identity.hpp"

namespace sidelong {
namespace {

// A server limits its unfinished handshakes, so the clients do not all connect at once.
constexpr std::chrono::milliseconds connect_interval{2};
constexpr int max_clients_per_update = 32;

}  // namespace

BotClients::BotClients(BotClientsConfig config, Time now)
    : config_(std::move(config)), clients_(config_.clients) {
  Random random{config_.seed};
  for (std::size_t index = 0; index < clients_.size(); ++index) {
    Client& client = clients_[index];
    for (std::size_t seat = 0; seat < config_.seats; ++seat) {
      client.bots.push_back(config_.strength ? make_playing_bot(*config_.strength, random.next())
                                             : make_wandering_bot(random.next()));
    }
    if (index < config_.inputs.size()) client.bots.front() = make_scripted_bot(config_.inputs[index]);
    client.room = config_.room;
    if (config_.room_size == 0 || makes_room(index)) unstarted_.push_back(index);
  }
  start_next(now);
}

void BotClients::start_next(Time now) {
  const std::size_t index = unstarted_.front();
  unstarted_.pop_front();
  next_connect_at_ = now + connect_interval;
  Client& client = clients_[index];
  SessionConfig session{.connector = config_.connector,
                        .server_label = config_.server_label,
                        .password = config_.password,
                        .token = random_digest(),
                        .reconnect_for = {},
                        .is_automatic = true,
                        .shared_levels = levels_};
  if (makes_room(index) || !client.room.empty()) session.room = RoomRequest{client.room};
  for (std::size_t seat = 0; seat < config_.seats; ++seat) {
    const std::size_t number = index * config_.seats + seat;
    session.seats.push_back(
        {fmt::format("Bot {}", number + 1), static_cast<std::uint8_t>(number % limits::colours)});
  }
  client.session = std::make_unique<Session>(std::move(session), now);
  turns_.emplace(now, index);
}

// Players take the spawns in the order in which they join, and each INPUTS file is for one spawn.
bool BotClients::may_start_client(Time now) const {
  if (unstarted_.empty() || now < next_connect_at_) return false;
  const std::size_t index = unstarted_.front();
  if (index > config_.inputs.size() || makes_room(index)) return true;
  const Client& before = clients_[index - 1];
  return !before.session || before.session->state() != SessionState::connecting;
}

void BotClients::fail(Client& client, const std::string& cause) {
  if (std::exchange(client.has_failed, true)) return;
  ++failures_;
  if (causes_.insert(cause).second) config_.on_failure(cause);
}

void BotClients::invite_roommates(std::size_t maker) {
  const Session& session = *clients_[maker].session;
  if (!session.room() && !session.failure()) return;
  if (session.room()) clients_[maker].room = session.room()->code;
  for (std::size_t index = std::min(maker + config_.room_size, clients_.size()) - 1; index > maker; --index) {
    clients_[index].room = clients_[maker].room;
    if (session.room()) {
      unstarted_.push_front(index);
    } else {
      fail(clients_[index], session.failure()->text);
    }
  }
}

void BotClients::run(std::size_t index, Time now) {
  const int effort = std::max(Bot::effort_per_tick / static_cast<int>(config_.clients * config_.seats), 1);
  Client& client = clients_[index];
  Session& session = *client.session;
  session.update(now, [&](std::size_t seat, const Observation& observation) {
    return client.bots.at(seat)->decide(observation, effort);
  });
  session.take_events();
  turns_.emplace(std::max(session.next_tick_at(), now + Time(1)), index);
  if (makes_room(index) && client.room.empty() && !client.has_failed) invite_roommates(index);
  if (session.failure()) fail(client, session.failure()->text);
}

Time BotClients::update(Time now) {
  if (may_start_client(now)) start_next(now);
  for (int count = 0; count < max_clients_per_update && turns_.top().first <= now; ++count) {
    const std::size_t index = turns_.top().second;
    turns_.pop();
    run(index, now);
  }
  return unstarted_.empty() ? turns_.top().first : std::min(turns_.top().first, now + connect_interval);
}

void BotClients::leave() {
  unstarted_.clear();
  for (Client& client : clients_) {
    if (!client.session) {
      fail(client, "some clients had not started when the time was up; allow more --seconds");
      continue;
    }
    if (client.session->state() == SessionState::connecting) {
      fail(client,
           fmt::format("{} had not answered when the time was up; check the address, or allow more --seconds",
                       config_.server_label));
    }
    client.session->leave();
  }
}

std::vector<SessionReport> BotClients::reports() const {
  std::vector<SessionReport> reports;
  reports.reserve(clients_.size());
  for (const Client& client : clients_)
    reports.push_back(client.session ? client.session->report() : SessionReport{});
  return reports;
}

}  // namespace sidelong
