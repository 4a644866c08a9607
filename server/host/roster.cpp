#include "server/host/roster.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/base/text.hpp"

namespace sidelong {

Party& Roster::add_party() {
  while (parties_.contains(next_party_)) ++next_party_;
  const PartyId id = next_party_++;
  return parties_[id] = Party{.id = id};
}

void Roster::remove_party(PartyId id) {
  for (std::size_t seat = 0; seat < limits::seats; ++seat) set_seat(parties_.at(id), seat, std::nullopt);
  parties_.erase(id);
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
    members_.erase(id);
    changed_.erase(id);
    gone_.insert(std::exchange(id, no_player));
    return;
  }
  if (id == no_player) {
    people_ += party.bot ? 0 : 1;
    id = free_id();
    members_[id] = {
        .id = id, .party = party.id, .seat = static_cast<std::uint8_t>(seat), .bot = party.bot != nullptr};
  }
  const std::uint8_t colour = unique_colour(choice->colour, id);
  const std::string name = choice->name.empty() ? std::string(colour_name(colour)) : choice->name;
  members_.at(id).choice = {unique_name(name, id), colour, choice->ready};
  changed_.insert(id);
}

void Roster::add_points(PlayerId id, int points) {
  members_.at(id).tally += points;
  changed_.insert(id);
}

void Roster::unready_people() {
  for (auto& [id, member] : members_) {
    member.choice.ready = member.bot;
    changed_.insert(id);
  }
}

RosterChange Roster::take_change() {
  RosterChange change{.gone = {gone_.begin(), gone_.end()}};
  for (const PlayerId id : changed_) change.members.push_back(members_.at(id));
  changed_.clear();
  gone_.clear();
  return change;
}

// In rotation, so that nothing still on its way about a leaver is taken to be about a newcomer.
PlayerId Roster::free_id() {
  while (members_.contains(next_player_)) next_player_ = (next_player_ + 1) % limits::players;
  return std::exchange(next_player_, (next_player_ + 1) % limits::players);
}

std::uint8_t Roster::unique_colour(std::uint8_t wanted, PlayerId self) const {
  std::array<int, limits::colours> wearers{};
  for (const auto& [id, member] : members_) wearers[member.choice.colour] += id == self ? 0 : 1;
  if (std::ranges::min(wearers) > 0 && !members_.at(self).choice.name.empty()) return wanted;
  while (wearers[wanted] > std::ranges::min(wearers)) wanted = (wanted + 1) % limits::colours;
  return wanted;
}

std::string Roster::unique_name(const std::string& wanted, PlayerId self) const {
  std::set<std::string_view> taken;
  for (const auto& [id, member] : members_) {
    if (id != self) taken.insert(member.choice.name);
  }
  std::string name = wanted;
  for (int number = 2; taken.contains(name); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    name = clean_text(wanted, limits::name_characters - suffix.size()) + suffix;
  }
  return name;
}

}  // namespace sidelong
