#include "server/host/reliable_replicator.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/match_updates.hpp"

namespace sidelong {
namespace {

constexpr Tick ticks_between_saves = 10 * ticks_per_second;

// Returns the mark that the event left on its thing, if it left one.
const Mark* mark_left_by(const Event& event, const World& world) {
  const PlayerSlot* slot = world.find(event.player);
  const Mark* mark = slot ? world.level_state_of(*slot).find(event.thing) : nullptr;
  return mark && mark->made == event.tick ? mark : nullptr;
}

}  // namespace

void ReliableReplicator::post(const ServerMessage& message) {
  // Encoding comes first, so that a message that fails it never becomes part of what joiners are sent.
  unsent_.push_back({message, encode(message)});
  apply_message(match_, message);
  if (replay_) replay_->add(message);
}

void ReliableReplicator::post_split(const auto& whole) {
  std::vector<ServerMessage> messages;
  append_split(messages, whole);
  for (const ServerMessage& message : messages) post(message);
}

void ReliableReplicator::post_roster(const RosterChange& change) { post_split(change); }

void ReliableReplicator::post_spectators(std::vector<Spectator> spectators) {
  spectators.resize(std::min(spectators.size(), SpectatorList::max_spectators));
  if (spectators != match_.spectators) post(SpectatorList{std::move(spectators)});
}

void ReliableReplicator::post_first_marks(const World& world) {
  const std::vector<Mark>& marks = world.shared_level_state.marks;
  if (!marks.empty()) post_split(Changes{.tick = world.tick, .ends_at = world.ends_at, .marks = marks});
}

void ReliableReplicator::post_changes(const World& world, const Events& events) {
  Changes changes{.tick = world.tick, .ends_at = world.ends_at, .spilled = world.spilled};
  for (const Event& event : events) {
    if (traits_of(event.kind).is_reliable) changes.events.push_back(event);
    if (const Mark* mark = mark_left_by(event, world)) changes.marks.push_back(*mark);
  }
  for (const DoorChange& change : world.recent_doors) {
    if (change.made() == world.tick) changes.doors.push_back(change);
  }
  auto told = match_.scores.begin();
  for (const PlayerSlot& slot : world.slots) {
    while (told != match_.scores.end() && told->first < slot.id) ++told;
    const bool is_known =
        told != match_.scores.end() && told->first == slot.id && told->second == slot.player.score;
    if (!is_known) changes.scores.push_back({slot.id, slot.player.score});
  }
  if (!changes.events.empty() || !changes.doors.empty() || !changes.scores.empty() ||
      world.spilled != match_.spilled || world.ends_at != match_.ends_at) {
    post_split(changes);
  }
}

std::vector<EncodedMessage> ReliableReplicator::take_unsent() { return std::exchange(unsent_, {}); }

void ReliableReplicator::start_recording(const Stage& stage, Tick tick) {
  if (config_.on_recording) replay_.emplace(match_, stage.bundle, tick);
  next_save_ = ticks_between_saves;
}

void ReliableReplicator::record(const World& world, std::span<const Pose> poses) {
  if (!replay_) return;
  const Tick tick = world.tick;
  replay_->add(tick, poses, world.lanterns);
  if (tick < next_save_) return;
  config_.on_recording(match_.round.number, replay_->recording());
  // Each save holds the whole round, so the interval grows to keep the total in proportion to its length.
  next_save_ = tick + std::max(ticks_between_saves, tick / 16);
}

void ReliableReplicator::finish_recording() {
  if (replay_ && replay_->has_frames()) config_.on_recording(match_.round.number, replay_->recording());
  replay_.reset();
}

}  // namespace sidelong
