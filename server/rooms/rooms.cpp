// The rooms' lives and ticks. room_requests.cpp has what players and admins ask of them.
#include "server/rooms/rooms.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/protocol/snapshot.hpp"

namespace sidelong {
namespace {

// All rooms' bots together search at most as much as those of this many full-strength rooms.
constexpr std::size_t max_search_budgets = 2;
constexpr std::string_view stopped_by_fault = "the room was stopped by a fault";

}  // namespace

Rooms::Rooms(Transport& transport, Records& records, HostConfig main_config, RoomsConfig config)
    : transport_(transport),
      records_(records),
      config_(std::move(config)),
      levels_(main_config.playlist, config_.shipped),
      // The main room checks the password before it hands a connection over.
      template_(with_directory({.name = main_config.name,
                                .max_players = std::min(main_config.max_players, limits::players),
                                .lobby = config_.lobby,
                                .admins = main_config.admins,
                                .page = main_config.page,
                                .max_per_address = main_config.max_per_address,
                                .max_ticks = main_config.max_ticks,
                                .log = main_config.log})),
      main_(transport, records, with_directory(std::move(main_config))) {}

HostConfig Rooms::with_directory(HostConfig config) {
  if (config_.max_rooms > 0) config.directory = this;
  return config;
}

void Rooms::tick(Time now) {
  now_ = now;
  ++ticks_;
  transport_.poll(now, [this](const NetEvent& event) { route(event); });
  share_out_bots();
  // The main room ticks alone, since a command that waited for a level may reach into the others.
  if (std::exchange(main_.owes_tick, false)) main_.host.tick(now);
  main_.host.tick(now);
  if (config_.for_each) {
    config_.for_each(rooms_.size(), [this](std::size_t index) { tick_room(*rooms_[index]); });
  } else {
    for (const auto& room : rooms_) tick_room(*room);
  }
  finish_tick();
}

bool Rooms::defer_tick() { return main_.owes_tick = rooms_.empty() && main_.host.can_defer_tick(); }

void Rooms::route(const NetEvent& event) {
  const bool is_input = event.kind == NetEvent::Kind::message && event.channel == Channel::unreliable;
  had_request_ = had_request_ || !is_input;
  Room* const* found = room_of_.find(event.peer);
  Room& room = found ? **found : main_;
  if (found && is_input) return room.transport.receive(event);
  if (event.kind == NetEvent::Kind::disconnected) room_of_.erase(event.peer);
  room.host.receive(event, now_);
}

// Bots take the seats that people leave free, in the oldest rooms first.
void Rooms::share_out_bots() {
  if (config_.max_rooms == 0 || (!std::exchange(had_request_, false) && ticks_ % ticks_per_second != 0))
    return;
  const std::size_t shares = present_.bots / max_search_budgets;
  std::size_t free = template_.max_players - people();
  free -= main_.host.limit_bots(free, shares);
  for (const auto& room : rooms_) free -= room->host.limit_bots(free, shares);
}

void Rooms::tick_room(Room& room) const {
  // Odd and even rooms start a tick apart, so each tick sends half of the snapshots.
  if (!room.has_ticked && (ticks_ + room.number) % ticks_per_snapshot != 0) return;
  room.has_ticked = true;
  if (std::exchange(room.can_defer, false)) {
    room.owes_tick = true;
    return;
  }
  try {
    if (std::exchange(room.owes_tick, false)) room.host.tick(now_);
    room.host.tick(now_);
    room.can_defer = room.host.can_defer_tick();
    room.totals = room.host.totals();
  } catch (const std::exception& error) {  // one that the host could not contain
    log(room.number, error.what());
    room.closed_because = std::string(stopped_by_fault);
  }
}

void Rooms::deliver(Room& room) {
  room.transport.deliver([this](PeerId peer) { room_of_.erase(peer); });
}

void Rooms::finish_tick() {
  deliver(main_);
  present_ = main_.host.totals();
  std::erase_if(rooms_, [this](const std::unique_ptr<Room>& room) {
    if (now_ - room->occupied_at > limits::seat_hold && room->host.totals().connections == 0)
      room->closed_because = "it is empty";
    if (room->closed_because) {
      room->host.shut_down({DisconnectNotice::Cause::no_such_room, *room->closed_because});
      log(room->number, "ended: " + *room->closed_because);
    }
    deliver(*room);
    if (room->closed_because == stopped_by_fault) ++ended_.faults;
    if (room->closed_because) room->totals = room->host.totals();
    if (room->totals.connections > 0) room->occupied_at = now_;
    (room->closed_because ? ended_ : present_) += room->totals;
    return room->closed_because.has_value();
  });
  peak_players_ = std::max(peak_players_, present_.people + present_.bots);
  peak_rooms_ = std::max(peak_rooms_, rooms_.size());
  transport_.flush();
}

bool Rooms::is_idle() const {
  return main_.host.is_idle() &&
         std::ranges::all_of(rooms_, [](const auto& room) { return room->host.is_idle(); });
}

void Rooms::reload(const Stage& saved) {
  main_.host.reload(saved);
  if (config_.max_rooms > 0) levels_.replace(saved);
}

void Rooms::shut_down() {
  main_.host.shut_down();
  deliver(main_);
  for (const auto& room : rooms_) {
    room->host.shut_down();
    deliver(*room);
  }
  transport_.flush();
}

std::size_t Rooms::people() const {
  std::size_t count = main_.host.totals().people;
  for (const auto& room : rooms_) count += room->host.totals().people;
  return count;
}

std::size_t Rooms::clients_from(const std::string& network) const {
  std::size_t count = main_.host.clients_from(network);
  for (const auto& room : rooms_) count += room->host.clients_from(network);
  return count;
}

ServerStatus Rooms::status() const {
  ServerStatus status{main_.host.status(), ended_,      peak_players_, rooms_.size(),
                      config_.max_rooms,   peak_rooms_, listings()};
  status.totals += status.main;
  for (const auto& room : rooms_) status.totals += room->host.totals();
  return status;
}

void Rooms::log(std::uint64_t room, const std::string& line) const {
  if (template_.log) template_.log(fmt::format("room {}: {}", room, line));
}

}  // namespace sidelong
