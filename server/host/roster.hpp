#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "server/host/rate_limiter.hpp"
#include "shared/bot/bot.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace sidelong {

// The players behind one screen, or one bot. It outlives a dropped connection.
struct Party {
  PartyId id = 0;
  Digest key{};
  Digest token{};
  std::string address;
  std::optional<PeerId> peer;
  std::unique_ptr<Bot> bot;
  bool is_automatic = false;  // its client says that bots drive its seats
  Time dropped_at{};
  std::uint32_t loaded_round = 0;
  RateLimiter chat{std::chrono::seconds(1), 5};
  std::array<PlayerId, limits::seats> seats{no_player, no_player, no_player, no_player};

  bool has_seats() const { return std::ranges::count(seats, no_player) < std::ssize(seats); }
  bool is_away() const { return !peer && !bot; }
};

// Who is here: parties, their seats, and the names and colours that tell them apart.
class Roster {
 public:
  Party& add_party();
  void remove_party(PartyId id);
  Party* find_party(const Digest& key, const Digest& token);
  // With nothing, the party's seats are held as away.
  void connect(Party& party, std::optional<PeerId> peer);

  // Takes, changes or gives up a seat. The name and colour are made unique.
  void set_seat(Party& party, std::size_t seat, const std::optional<SeatChoice>& choice);
  void add_points(PlayerId id, int points);
  void unready_people();

  std::map<PartyId, Party>& parties() { return parties_; }
  const std::map<PartyId, Party>& parties() const { return parties_; }
  const std::map<PlayerId, Member>& members() const { return members_; }
  std::size_t people() const { return people_; }

  // What clients have not been told.
  RosterChange take_change();

 private:
  PlayerId free_id();
  std::uint8_t unique_colour(std::uint8_t wanted, PlayerId self) const;
  std::string unique_name(const std::string& wanted, PlayerId self) const;

  std::map<PartyId, Party> parties_;
  std::map<PlayerId, Member> members_;
  std::size_t people_ = 0;
  PartyId next_party_ = 0;
  PlayerId next_player_ = 0;
  std::set<PlayerId> changed_;
  std::set<PlayerId> gone_;
};

}  // namespace sidelong
