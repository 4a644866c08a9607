#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/host/commands.hpp"
#include "server/host/host_config.hpp"
#include "server/records/records.hpp"
#include "shared/net/transport.hpp"

namespace sidelong {

// The figures that add up over a server's rooms.
struct Totals {
  std::size_t people = 0;
  std::size_t bots = 0;
  std::size_t connections = 0;
  std::size_t faults = 0;  // exceptions that cost a connection or a round
  std::uint64_t rounds = 0;
  std::uint64_t bytes_sent = 0;  // message bytes, with no headers
  std::uint64_t bytes_received = 0;

  Totals& operator+=(const Totals& other);
};

struct HostStatus : Totals {
  struct Seat {
    Member member;
    Score score;
    PeerInfo peer;  // empty for bots and for those who are away
  };

  std::string name;
  std::string source;  // the level's path or name
  Round round;
  bool has_password = false;
  std::size_t max_players = 0;
  std::size_t peak_players = 0;
  std::vector<Seat> seats;
  std::vector<Spectator> spectators;
};

// The authoritative game: the same for local play, a hosted game and a dedicated server. It reads no clock,
// socket or file of its own, and one thread at a time uses it.
class Host {
 public:
  Host(Transport& transport, Records& records, HostConfig config);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  // Receives messages, simulates one tick and sends. Call it 60 times a second, or seldom while idle.
  void tick(Time now);
  // Whether the next tick sends no snapshot, so that it may wait and run together with the one after it.
  bool can_defer_tick() const;
  // Whether nobody is connected or being waited for.
  bool is_idle() const;

  // Runs a console line. `reply` gets the answer at once or, if a level must be loaded first, during a later
  // tick.
  void command(const std::string& line, CommandReply reply = [](const std::string&) {});

  // Starts this stage now; in the lobby, makes it the one that everybody is waiting for.
  void play(Stage stage);
  // Plays these stages in turn, with no votes and from tallies of 0, until somebody leads with `target`
  // points. Then the players vote on another cup. `play` ends a cup.
  void start_cup(std::vector<Stage> stages, int target);
  void return_to_lobby();
  // While the lobby is held, no round starts, though everybody is ready.
  void hold_lobby(bool held);
  // Shows the guests what the host is choosing, until a round starts or the title is empty.
  void browse(const Browsing& browsing);
  // The assists apply at once to this journey, and to later ones.
  void set_assists(Assists assists);
  // Takes a journey's team to its next checkpoint.
  void skip_checkpoint();
  void set_bots(std::size_t count, Strength strength);
  // Swaps in a new version of the level that has the same source, with the players where they are.
  // Throws Error, and keeps the old one, if the new one cannot be played.
  void reload(const Stage& saved);
  // Moves a player, for an author who is trying a level. The round then sets no record.
  void place(PlayerId id, FixedVec position);
  // Shows a notice on every screen.
  void announce(const std::string& text);
  // Tells the clients that the server is closing. The transport needs a few more polls to deliver that.
  void shut_down(const DisconnectNotice& notice = {DisconnectNotice::Cause::closing});

  // What a server with rooms uses, which polls the transport for all of its hosts.
  void receive(const NetEvent& event, Time now);
  // Takes over a connection from the main room, and seats or dismisses it.
  void admit(PeerId peer, const Join& join, Time now);
  bool holds_seats_for(const Digest& key, const Digest& token) const;
  std::size_t clients_from(const std::string& network) const;
  // Allows the bots so many seats, and each one part in `shares` of a tick's search. Returns the seats they
  // take.
  std::size_t limit_bots(std::size_t seats, std::size_t shares);
  // Describes a room that players have made. The code is left empty if it is private.
  ListedRoom listing() const;
  // Runs an admin's line in such a room, and returns the answer. Throws Error.
  std::string run_in_room(const std::string& line);

  Totals totals() const;
  HostStatus status() const;
  const Stage& stage() const;
  const World& world() const;
  // Returns the match state as it has been sent to clients.
  const MatchState& match_state() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sidelong
