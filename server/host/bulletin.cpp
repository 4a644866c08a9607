#include "server/host/bulletin.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/room_updates.hpp"

namespace sidelong {
namespace {

constexpr Tick ticks_between_saves = 10 * ticks_per_second;

bool leaves_mark(const Event& event) {
  return event.thing != no_thing && (event.kind == EventKind::coin || event.kind == EventKind::crumble ||
                                     event.kind == EventKind::stomp);
}

}  // namespace

void Bulletin::post(const ServerMessage& message) {
  apply_message(room_, message);
  if (replay_) replay_->add(message);
  unsent_.push_back(message);
}

void Bulletin::post_split(const auto& whole) {
  std::vector<ServerMessage> messages;
  append_split(messages, whole);
  for (const ServerMessage& message : messages) post(message);
}

void Bulletin::post_roster(const RosterChange& change) { post_split(change); }

void Bulletin::post_changes(const World& world, const Events& events) {
  Changes changes{.tick = world.tick, .ends_at = world.ends_at, .spilled = world.spilled};
  for (const Event& event : events) {
    if (is_told_reliably(event.kind)) changes.events.push_back(event);
    if (leaves_mark(event))
      changes.marks.push_back(*world.fates_of(*world.find(event.player)).find(event.thing));
  }
  auto told = room_.scores.begin();
  for (const Entrant& entrant : world.entrants) {
    while (told != room_.scores.end() && told->first < entrant.id) ++told;
    const bool is_known =
        told != room_.scores.end() && told->first == entrant.id && told->second == entrant.player.score;
    if (!is_known) changes.scores.push_back({entrant.id, entrant.player.score});
  }
  if (!changes.events.empty() || !changes.scores.empty() || world.spilled != room_.spilled ||
      world.ends_at != room_.ends_at) {
    post_split(changes);
  }
}

std::vector<ServerMessage> Bulletin::take_unsent() { return std::exchange(unsent_, {}); }

void Bulletin::start_recording(const Stage& stage, Tick tick) {
  if (config_.on_recording) replay_.emplace(room_, stage.bundle, tick);
  next_save_ = ticks_between_saves;
}

void Bulletin::record(Tick tick, std::span<const Pose> poses) {
  if (!replay_) return;
  replay_->add(tick, poses);
  if (tick < next_save_) return;
  config_.on_recording(room_.round.number, replay_->recording());
  // Each save is of the whole round, so they grow apart to keep their sum in proportion to its length.
  next_save_ = tick + std::max(ticks_between_saves, tick / 16);
}

void Bulletin::finish_recording() {
  if (replay_ && replay_->has_frames()) config_.on_recording(room_.round.number, replay_->recording());
  replay_.reset();
}

}  // namespace sidelong
