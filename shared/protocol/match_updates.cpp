#include "shared/protocol/match_updates.hpp"

#include <algorithm>

#include "shared/protocol/bits.hpp"

namespace sidelong {
namespace {

template <typename T>
std::vector<T> slice(const std::vector<T>& items, std::size_t from, std::size_t count) {
  const auto at = [&](std::size_t index) { return items.begin() + std::min(index, items.size()); };
  return {at(from), at(from + count)};
}

void apply_roster(MatchState& match, const RosterChange& change) {
  for (const PlayerId id : change.gone) {
    match.members.erase(id);
    match.scores.erase(id);
    match.own_level_state.erase(id);
  }
  for (const Member& member : change.members) match.members[member.id] = member;
}

void apply_round(MatchState& match, const Round& round) {
  if (round.number != match.round.number)
    match = {.server_name = match.server_name, .members = match.members, .spectators = match.spectators};
  match.round = round;
}

void apply_changes(MatchState& match, const Changes& changes) {
  const bool apart = mode_of(match.round.mode).isolates_players;
  for (const Mark& mark : changes.marks)
    (apart ? match.own_level_state[mark.by] : match.shared_level_state).set(mark);
  for (const DoorChange& change : changes.doors) match.add_door(change);
  for (const auto& [player, score] : changes.scores) match.scores[player] = score;
  match.spilled = changes.spilled;
  match.ends_at = changes.ends_at;
}

void apply_votes(MatchState& match, const VoteCount& count) {
  if (!match.results || match.results->ballot.size() != count.votes.size()) return;
  for (std::size_t i = 0; i < count.votes.size(); ++i) match.results->ballot[i].votes = count.votes[i];
}

}  // namespace

void apply_message(MatchState& match, const ServerMessage& message) {
  std::visit(Overloaded{
                 [&](const Welcome& welcome) { match = {.server_name = welcome.server_name}; },
                 [&](const RosterChange& change) { apply_roster(match, change); },
                 [&](const Round& round) { apply_round(match, round); },
                 [&](const Changes& changes) { apply_changes(match, changes); },
                 [&](const Results& results) { match.results = results; },
                 [&](const VoteCount& count) { apply_votes(match, count); },
                 [&](const SpectatorList& list) { match.spectators = list.spectators; },
                 [&](const Browsing& browsing) { match.browsing = browsing; },
                 [](const auto&) {},
             },
             message);
}

std::vector<ServerMessage> describe(const MatchState& match, Tick tick) {
  RosterChange roster;
  for (const auto& [id, member] : match.members) roster.members.push_back(member);
  Changes changes{.tick = tick,
                  .ends_at = match.ends_at,
                  .marks = match.shared_level_state.marks,
                  .spilled = match.spilled,
                  .doors = match.shared_level_state.doors};
  for (const auto& [id, level_state] : match.own_level_state) {
    changes.marks.insert(changes.marks.end(), level_state.marks.begin(), level_state.marks.end());
    changes.doors.insert(changes.doors.end(), level_state.doors.begin(), level_state.doors.end());
  }
  for (const auto& [id, score] : match.scores) changes.scores.push_back({id, score});

  std::vector<ServerMessage> messages;
  append_split(messages, roster);
  if (!match.spectators.empty()) messages.emplace_back(SpectatorList{match.spectators});
  messages.emplace_back(match.round);
  if (!match.browsing.title.empty()) messages.emplace_back(match.browsing);
  append_split(messages, changes);
  if (match.results) messages.emplace_back(*match.results);
  return messages;
}

void append_split(std::vector<ServerMessage>& messages, const RosterChange& change) {
  constexpr std::size_t max = RosterChange::max_members;
  messages.emplace_back(RosterChange{slice(change.members, 0, max), change.gone});
  for (std::size_t from = max; from < change.members.size(); from += max) {
    messages.emplace_back(RosterChange{slice(change.members, from, max)});
  }
}

void append_split(std::vector<ServerMessage>& messages, const Changes& changes) {
  constexpr std::size_t max = Changes::max_entries;
  const std::size_t longest =
      std::max({changes.marks.size(), changes.scores.size(), changes.events.size(), changes.doors.size()});
  for (std::size_t from = 0; from == 0 || from < longest; from += max) {
    messages.emplace_back(Changes{changes.tick, changes.ends_at, slice(changes.marks, from, max),
                                  slice(changes.scores, from, max), slice(changes.events, from, max),
                                  changes.spilled, slice(changes.doors, from, max)});
  }
}

void check_against(const Level& level, const Changes& changes) {
  const auto exists = [&](ThingId thing) { return thing < level.things.size(); };
  const auto event_fits = [&](const Event& event) { return event.thing == no_thing || exists(event.thing); };
  const auto score_fits = [&](const Changes::NewScore& entry) { return exists(entry.score.checkpoint); };
  const auto door_fits = [&](const DoorChange& change) { return is_valid(level, change); };
  if (!std::ranges::all_of(changes.marks, exists, &Mark::thing) ||
      !std::ranges::all_of(changes.doors, door_fits) || !std::ranges::all_of(changes.events, event_fits) ||
      !std::ranges::all_of(changes.scores, score_fits)) {
    throw Malformed("it names a thing that the level does not have");
  }
}

}  // namespace sidelong
