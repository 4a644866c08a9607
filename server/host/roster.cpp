#include "server/host/roster.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/base/text.hpp"

namespace sidelong {

Party& Roster::add_party() {
  while (parties_.contains(next_party_)) ++next_party_;
  const PartyId id = next_party_++;
  return parties_[id] = Party{.id = id, .arrival = arrivals_++};
}

void Roster::remove_party(PartyId id) {
  for (std::size_t seat = 0; seat < limits::seats; ++seat) set_seat(parties_.at(id), seat, std::nullopt);
  parties_.erase(id);
  have_spectators_changed_ = true;
}

Party* Roster::find_party(const Digest& key, const Digest& token) {
  for (auto& [id, party] : parties_) {
    if (!party.bot && party.key == key && party.token == token) return &party;
  }
  return nullptr;
}

void Roster::connect(Party& party, std::optional<PeerId> peer) {
  party.peer = peer;
  party.loaded_round = 0;
  for (const PlayerId id : party.seats) {
    if (id == no_player) continue;
    members_.at(id).away = !peer;
    changed_.insert(id);
  }
}

void Roster::set_seat(Party& party, std::size_t seat, const std::optional<SeatChoice>& choice) {
  PlayerId& id = party.seats[seat];
  if (!choice) {
    if (id == no_player) return;
    people_ -= party.bot ? 0 : 1;
    const auto& [member, identity] = leavers_.emplace_back(members_.at(id), identity_of(members_.at(id)));
    if (!party.bot) saved_tallies_.add(identity, member.tally);
    members_.erase(id);
    changed_.erase(std::exchange(id, no_player));
    // A party keeps its name when it gives up a seat.
    party.name = member.choice.name;
    have_spectators_changed_ = true;
    return;
  }
  if (id == no_player) {
    people_ += party.bot ? 0 : 1;
    have_spectators_changed_ = true;
    id = free_id();
    members_[id] = {
        .id = id, .party = party.id, .seat = static_cast<std::uint8_t>(seat), .bot = party.bot != nullptr};
  }
  const std::uint8_t colour = unique_colour(choice->colour, id);
  const std::string name = choice->name.empty() ? std::string(colour_name(colour)) : choice->name;
  Member& member = members_.at(id);
  member.choice = {unique_name(name, id, party.id), colour, choice->ready};
  if (choice->ready && !party.bot) member.tally += saved_tallies_.take(identity_of(member));
  changed_.insert(id);
}

void Roster::name_spectator(Party& party, const std::string& wanted) {
  party.name = unique_name(wanted.empty() ? "Spectator" : wanted, no_player, party.id);
  have_spectators_changed_ = true;
}

// A player who goes by a colour's name may get another colour next time, so they are known by their seat.
PlayerIdentity Roster::identity_of(const Member& member) const {
  const Party& party = parties_.at(member.party);
  const bool is_named = !member.choice.name.starts_with(colour_name(member.choice.colour));
  return {party.key, is_named ? member.choice.name : fmt::format("{}/{}", to_hex(party.token), member.seat)};
}

int Roster::add_points(PlayerId id, int points) {
  changed_.insert(id);
  return members_.at(id).tally += points;
}

int Roster::add_points(const PlayerIdentity& player, int points) {
  for (const auto& [id, member] : members_) {
    if (parties_.at(member.party).key == player.first && identity_of(member) == player)
      return add_points(id, points);
  }
  return saved_tallies_.add(player, points);
}

std::vector<Spectator> Roster::spectators() const {
  std::vector<Spectator> found;
  for (const auto& [id, party] : parties_) {
    if (!party.has_seats()) found.push_back({id, party.name});
  }
  return found;
}

std::size_t Roster::clients_from(const std::string& network) const {
  return std::ranges::count_if(
      parties_, [&](const auto& entry) { return entry.second.peer && entry.second.network == network; });
}

const Party* Roster::longest_here() const {
  const Party* first = nullptr;
  for (const auto& [id, party] : parties_) {
    if (party.peer && (!first || party.arrival < first->arrival)) first = &party;
  }
  return first;
}

int Roster::common_rules() const {
  int rules = newest_rules;
  for (const auto& [id, party] : parties_) rules = std::min(rules, party.newest_rules);
  return rules;
}

void Roster::reset_tallies() {
  for (const auto& [id, member] : members_) add_points(id, -member.tally);
  saved_tallies_.clear();
}

void Roster::unready_people() {
  for (auto& [id, member] : members_) {
    member.choice.ready = member.bot;
    changed_.insert(id);
  }
}

Roster::Changed Roster::take_changes() {
  Changed changed{.leavers = std::exchange(leavers_, {}),
                  .spectators = std::exchange(have_spectators_changed_, false)};
  std::set<PlayerId> gone;
  for (const auto& [member, identity] : changed.leavers) gone.insert(member.id);
  changed.roster.gone = {gone.begin(), gone.end()};
  for (const PlayerId id : std::exchange(changed_, {})) changed.roster.members.push_back(members_.at(id));
  return changed;
}

// Ids are used in rotation, so that a late message about a leaver is not applied to a newcomer.
PlayerId Roster::free_id() {
  // The last id is kept for a journey's spare body, unless the server is full.
  while (members_.contains(next_player_) || (next_player_ == spare_id && members_.size() < spare_id))
    next_player_ = (next_player_ + 1) % limits::players;
  return std::exchange(next_player_, (next_player_ + 1) % limits::players);
}

std::uint8_t Roster::unique_colour(std::uint8_t wanted, PlayerId self) const {
  std::array<int, limits::colours> wearers{};
  for (const auto& [id, member] : members_) wearers[member.choice.colour] += id == self ? 0 : 1;
  if (std::ranges::min(wearers) > 0 && !members_.at(self).choice.name.empty()) return wanted;
  while (wearers[wanted] > std::ranges::min(wearers)) wanted = (wanted + 1) % limits::colours;
  return wanted;
}

std::string Roster::unique_name(const std::string& wanted, PlayerId self, PartyId own_party) const {
  std::set<std::string_view> taken;
  for (const auto& [id, party] : parties_) {
    if (id != own_party && !party.has_seats()) taken.insert(party.name);
  }
  for (const auto& [id, member] : members_) {
    if (id != self) taken.insert(member.choice.name);
  }
  std::string name = wanted;
  for (int number = 2; taken.contains(name); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    name = clean_input(wanted, limits::name_characters - suffix.size()) + suffix;
  }
  return name;
}

}  // namespace sidelong
