#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "server/host/saved_tallies.hpp"
#include "shared/base/rate_limiter.hpp"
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
  std::string network;        // of the address, as limits and bans count it
  std::uint64_t arrival = 0;  // counts the parties that came before it
  std::optional<PeerId> peer;
  std::unique_ptr<Bot> bot;
  bool is_automatic = false;                  // its client says that bots drive its seats
  int newest_rules = sidelong::newest_rules;  // the highest rules version that its client can play
  std::string name;                           // used while it has no seat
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
  // With no peer, the party's seats are held as away.
  void connect(Party& party, std::optional<PeerId> peer);

  // Takes, changes or gives up a seat. The name and colour are made unique.
  void set_seat(Party& party, std::size_t seat, const std::optional<SeatChoice>& choice);
  // Names a party that has no seat. The name is made unique.
  void name_spectator(Party& party, const std::string& wanted);
  PlayerIdentity identity_of(const Member& member) const;
  // Adds to the tally of a player who is here or has left, and returns the new tally.
  int add_points(PlayerId id, int points);
  int add_points(const PlayerIdentity& player, int points);
  void expire_tallies(Time now) { saved_tallies_.expire(now); }
  void reset_tallies();
  void unready_people();

  std::map<PartyId, Party>& parties() { return parties_; }
  const std::map<PartyId, Party>& parties() const { return parties_; }
  const std::map<PlayerId, Member>& members() const { return members_; }
  std::size_t people() const { return people_; }
  std::size_t clients_from(const std::string& network) const;
  // Returns the connected party that came first, or null.
  const Party* longest_here() const;
  std::vector<Spectator> spectators() const;
  // Returns the highest rules version that every client can play.
  int common_rules() const;

  struct Changed {
    RosterChange roster;
    std::vector<std::pair<Member, PlayerIdentity>> leavers;
    bool spectators = false;
  };
  // Returns what has changed since the last call.
  Changed take_changes();

 private:
  PlayerId free_id();
  std::uint8_t unique_colour(std::uint8_t wanted, PlayerId self) const;
  std::string unique_name(const std::string& wanted, PlayerId self, PartyId own_party) const;

  std::map<PartyId, Party> parties_;
  std::map<PlayerId, Member> members_;
  std::size_t people_ = 0;
  std::uint64_t arrivals_ = 0;
  PartyId next_party_ = 0;
  PlayerId next_player_ = 0;
  std::set<PlayerId> changed_;
  std::vector<std::pair<Member, PlayerIdentity>> leavers_;
  bool have_spectators_changed_ = false;
  SavedTallies saved_tallies_;
};

}  // namespace sidelong
