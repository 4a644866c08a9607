#include "shared/protocol/room_updates.hpp"

#include <algorithm>

#include "shared/protocol/bits.hpp"

namespace sidelong {
namespace {

template <typename T>
std::vector<T> slice(const std::vector<T>& items, std::size_t from, std::size_t count) {
  const auto at = [&](std::size_t index) { return items.begin() + std::min(index, items.size()); };
  return {at(from), at(from + count)};
}

void apply_roster(Room& room, const RosterChange& change) {
  for (const PlayerId id : change.gone) {
    room.members.erase(id);
    room.scores.erase(id);
    room.own_fates.erase(id);
  }
  for (const Member& member : change.members) room.members[member.id] = member;
}

void apply_round(Room& room, const Round& round) {
  if (round.number != room.round.number) room = {.server_name = room.server_name, .members = room.members};
  room.round = round;
}

void apply_changes(Room& room, const Changes& changes) {
  const bool apart = mode_of(room.round.mode).apart;
  for (const Mark& mark : changes.marks) (apart ? room.own_fates[mark.by] : room.shared_fates).set(mark);
  for (const auto& [player, score] : changes.scores) room.scores[player] = score;
  room.spilled = changes.spilled;
  room.ends_at = changes.ends_at;
}

void apply_votes(Room& room, const VoteCount& count) {
  if (!room.results || room.results->ballot.size() != count.votes.size()) return;
  for (std::size_t i = 0; i < count.votes.size(); ++i) room.results->ballot[i].votes = count.votes[i];
}

}  // namespace

void apply_message(Room& room, const ServerMessage& message) {
  std::visit(Overloaded{
                 [&](const Welcome& welcome) { room = {.server_name = welcome.server_name}; },
                 [&](const RosterChange& change) { apply_roster(room, change); },
                 [&](const Round& round) { apply_round(room, round); },
                 [&](const Changes& changes) { apply_changes(room, changes); },
                 [&](const Results& results) { room.results = results; },
                 [&](const VoteCount& count) { apply_votes(room, count); },
                 [](const auto&) {},
             },
             message);
}

std::vector<ServerMessage> describe(const Room& room, Tick tick) {
  RosterChange roster;
  for (const auto& [id, member] : room.members) roster.members.push_back(member);
  Changes changes{
      .tick = tick, .ends_at = room.ends_at, .marks = room.shared_fates.marks, .spilled = room.spilled};
  for (const auto& [id, fates] : room.own_fates) {
    changes.marks.insert(changes.marks.end(), fates.marks.begin(), fates.marks.end());
  }
  for (const auto& [id, score] : room.scores) changes.scores.push_back({id, score});

  std::vector<ServerMessage> messages;
  append_split(messages, roster);
  messages.emplace_back(room.round);
  append_split(messages, changes);
  if (room.results) messages.emplace_back(*room.results);
  return messages;
}

void append_split(std::vector<ServerMessage>& messages, const RosterChange& change) {
  constexpr std::size_t most = RosterChange::most_members;
  messages.emplace_back(RosterChange{slice(change.members, 0, most), change.gone});
  for (std::size_t from = most; from < change.members.size(); from += most) {
    messages.emplace_back(RosterChange{slice(change.members, from, most)});
  }
}

void append_split(std::vector<ServerMessage>& messages, const Changes& changes) {
  constexpr std::size_t most = Changes::most_entries;
  const std::size_t longest = std::max({changes.marks.size(), changes.scores.size(), changes.events.size()});
  for (std::size_t from = 0; from == 0 || from < longest; from += most) {
    messages.emplace_back(Changes{changes.tick, changes.ends_at, slice(changes.marks, from, most),
                                  slice(changes.scores, from, most), slice(changes.events, from, most),
                                  changes.spilled});
  }
}

void check_against(const Level& level, const Changes& changes) {
  const auto exists = [&](ThingId thing) { return thing < level.things.size(); };
  const auto event_fits = [&](const Event& event) { return event.thing == no_thing || exists(event.thing); };
  const auto score_fits = [&](const Changes::NewScore& entry) { return exists(entry.score.checkpoint); };
  if (!std::ranges::all_of(changes.marks, exists, &Mark::thing) ||
      !std::ranges::all_of(changes.events, event_fits) || !std::ranges::all_of(changes.scores, score_fits)) {
    throw Malformed("it names a thing that the level does not have");
  }
}

}  // namespace sidelong
