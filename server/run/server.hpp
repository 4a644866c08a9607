#pragma once

#include <mutex>

#include "server/rooms/rooms.hpp"
#include "server/run/playlist.hpp"
#include "server/run/tick_statistics.hpp"
#include "shared/os/folders.hpp"
#include "shared/protocol/version.hpp"
#include "shared/udp/connector.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {

struct Listening {
  std::string bind;                   // empty for every address, of both families
  std::uint16_t port = default_port;  // 0 for any that is free
  // If unset, the limit is 32 from any one address, and there is none on loopback.
  std::optional<std::size_t> max_per_address;
  AddPipes add_pipes;  // for browsers
};

struct ServerConfig {
  HostConfig host;  // the server sets its `playlist` and `load_level`, and a `seed` of 0 becomes a random one
  Playlist playlist;
  std::optional<Listening> listening;  // with none it is a local game, and opens no socket
  Folders folders;                     // for the server's key, the records and the user's levels
  // Gets one line for each fault in a level that is loaded or saved. Called from any thread.
  std::function<void(const std::string&)> warn;
  RowOrder rows = RowOrder::top_first;  // for grids that the `level` command loads
  std::size_t max_rooms = 0;            // that players may make beside the main one
  std::size_t max_records = SIZE_MAX;   // for each leaderboard
};

inline std::filesystem::path records_file(const Folders& folders) { return folders.data / "records.sqlite"; }

// Rooms with all that they need: a transport, records, and levels that reload when they are saved.
// One that listens ticks on a thread of its own from the start, and any thread may call it.
// A local one ticks when `tick` is called, and shares one thread with its clients.
class Server {
 public:
  // Locks the host and holds up the ticks while it lives, so use it within one expression:
  // `server.host()->status()`.
  class LockedHost {
   public:
    LockedHost(std::mutex& mutex, Host& host) : lock_(mutex), host_(&host) {}
    Host* operator->() const { return host_; }

   private:
    std::unique_lock<std::mutex> lock_;
    Host* host_;
  };

  // Throws Error: the port is in use, the address is not this machine's, the key or records are damaged.
  explicit Server(ServerConfig config);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  // Stops ticking, tells the clients, and waits up to a second for delivery. The destructor calls it too.
  void stop();

  // Runs one tick of a local game. Call it 60 times a second of game time; to pause, stop calling it.
  void tick(Time now);

  // Returns a connector for this program's own session. Put the identity's key in HostConfig::admins to skip
  // the password.
  Connector connector(const Identity& identity);
  // Returns the listening address, with the real port. Empty for a local game.
  const Address& address() const;
  const Digest& key() const;

  // Returns the main room's host.
  LockedHost host();
  ServerStatus status() const;
  // Loads a level, watches its files and hands it to Host::play. Returns its warnings. Throws Error.
  std::vector<std::string> play(const PlaylistEntry& entry);
  // Loads the levels, and hands them to Host::start_cup. Throws Error.
  void start_cup(const std::vector<PlaylistEntry>& entries, int target);
  // Runs a console line on a server that listens, and waits for the answer without holding up the ticks.
  std::string command(const std::string& line);
  std::vector<Record> best(const Digest& level_hash, ModeId mode, std::size_t count,
                           std::size_t team_size) const;

  // Returns the timings of the ticks on the server's own thread while it was not idle.
  TickStatistics statistics() const;
  // Whether the tick thread has looped in the last 5 s. Answers even if the thread is stuck.
  bool is_healthy() const;
  // Whether an exception ended the tick thread; `warn` has been told why.
  bool has_failed() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sidelong
