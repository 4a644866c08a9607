#include "server/run/server.hpp"

#include <atomic>
#include <thread>

#include "server/run/level_reloader.hpp"
#include "server/run/worker_pool.hpp"
#include "shared/base/error.hpp"
#include "shared/crypto/secure_transport.hpp"
#include "shared/keys/identity_file.hpp"
#include "shared/math/tick_time.hpp"
#include "shared/net/fixed_layout.hpp"
#include "shared/net/memory_network.hpp"
#include "shared/os/process.hpp"
#include "shared/sim/mode.hpp"
#include "shared/udp/connector.hpp"

namespace sidelong {
namespace {

constexpr auto tick_period = from_ticks<std::chrono::nanoseconds>(1);
// Ticks that are further behind than this are skipped, not caught up.
constexpr Time max_catch_up = std::chrono::milliseconds(250);
// Ticks run in pairs only while a pair is this short, since a long one could be late where two ticks would
// not.
constexpr Time max_paired_ticks = std::chrono::milliseconds(3);
constexpr Time max_idle_sleep = std::chrono::milliseconds(250);
constexpr Time max_stall = std::chrono::seconds(5);
constexpr Time max_goodbye = std::chrono::seconds(1);
// Extra connections for spectators, for clients that return before their old connection times out, and for
// answering that the server is full.
constexpr std::size_t spare_connections = 48;
constexpr std::size_t spare_per_room = 2;
constexpr Time room_work_per_thread = std::chrono::milliseconds(2);

// A restarted client connects before its old connection is missed. The host knows it by its key, and applies
// the exact limit.
constexpr std::size_t spare_per_address = 4;

std::uint64_t random_number() { return *read_layout<std::uint64_t>(random_digest()); }

}  // namespace

class Server::Parts {
 public:
  explicit Parts(ServerConfig config)
      : warn(config.warn ? config.warn : [](const std::string&) {}),
        user_levels(config.folders.levels()),
        identity(config.listening ? server_identity(config.folders) : make_identity()),
        transport(make_secure(open(config), Role::server, identity)),
        records(
            records_file(config.folders),
            [failures = config.folders.write_failures](const std::string& cause) { failures->note(cause); },
            config.max_records),
        reloader(std::move(config.playlist.watchers)),
        rooms(open_rooms(std::move(config))) {
    if (socket) thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  void shut_down() {
    if (std::exchange(is_shut_down, true)) return;
    thread = {};
    const std::scoped_lock lock(mutex);
    rooms.shut_down();
    const Time give_up = steady_now() + max_goodbye;
    while (socket && socket->has_connections() && steady_now() < give_up) {
      std::this_thread::sleep_for(tick_period);
      transport->poll(steady_now(), [](const NetEvent&) {});
      transport->flush();
    }
  }

  void tick(Time now) {
    reload_if_saved(now);
    rooms.tick(now);
  }

  std::function<void(const std::string&)> warn;
  std::filesystem::path user_levels;
  Identity identity;
  MemoryNetwork local_network;
  const ServerSocket* socket = nullptr;
  Address address;
  std::unique_ptr<Transport> transport;
  Records records;
  LevelReloader reloader;
  WorkerPool workers{usable_cores(), room_work_per_thread};
  Rooms rooms;
  Host& host = rooms.main();
  TickStatistics statistics;
  std::mutex mutex;  // guards every member above that changes
  std::atomic<Time> last_alive = steady_now();
  std::atomic<bool> has_failed = false;
  bool is_shut_down = false;
  bool has_deferred_tick = false;
  std::jthread thread;

 private:
  std::unique_ptr<Transport> open(const ServerConfig& config) {
    if (!config.listening) return local_network.listen();
    const Address wanted{config.listening->bind, config.listening->port};
    UdpServer udp = listen_udp(
        {.address = wanted,
         .max_connections = config.host.max_players + spare_connections + spare_per_room * config.max_rooms,
         .max_per_address = config.listening->max_per_address,
         .spare_per_address = spare_per_address,
         .describe = [this, instance = random_number()] { return server_info(instance); },
         .add_pipes = config.listening->add_pipes});
    socket = udp.socket;
    address = socket->address();
    return std::move(udp.transport);
  }

  Rooms open_rooms(ServerConfig config) {
    RoomsConfig made{.max_rooms = config.max_rooms, .random = random_number};
    if (config.max_rooms > 0) {
      made.shipped = shipped_stages(config.playlist.stages);
      made.lobby = load_lobby();
      made.for_each = std::bind_front(&WorkerPool::for_each, &workers);
    }
    return {*transport, records, completed(std::move(config)), std::move(made)};
  }

  HostConfig completed(ServerConfig config) {
    config.host.playlist = std::move(config.playlist.stages);
    if (config.host.seed == 0) config.host.seed = random_number();
    if (config.listening) {
      config.host.max_per_address = [limit = config.listening->max_per_address](const std::string& from) {
        return max_clients_from(from, limit);
      };
    }
    config.host.load_level = [this, rows = config.rows](const std::string& name) {
      const LoadedLevel loaded = load_level(name, rows, user_levels);
      reloader.watch(name, {loaded, rows});
      for (const std::string& warning : loaded.warnings) warn(warning);
      return loaded.level;
    };
    return std::move(config.host);
  }

  ServerInfo server_info(std::uint64_t instance) const {
    const ServerStatus all = rooms.status();
    const HostStatus& status = all.main;
    return {.protocol = protocol_version,
            .instance = static_cast<std::uint32_t>(instance),
            .players = static_cast<std::uint16_t>(all.totals.people),
            .max_players = static_cast<std::uint16_t>(status.max_players),
            .has_password = status.has_password,
            .name = status.name,
            .level = status.round.title,
            .mode = std::string(mode_of(status.round.mode).title)};
  }

  void reload_if_saved(Time now) {
    std::optional<LevelReloader::Result> reload = reloader.poll(host.stage().source, now);
    if (!reload) return;
    try {
      if (reload->stage) {
        rooms.reload(*reload->stage);
        for (const std::string& warning : reload->warnings) warn(warning);
        return;
      }
    } catch (const Error& error) {
      reload->error = error.what();
    }
    const std::string notice = "Keeping the old level: " + reload->error;
    host.announce(notice);
    warn(notice);
  }

  void run(const std::stop_token& stop) {
    try {
      std::chrono::nanoseconds due = steady_now();
      while (!stop.stop_requested()) {
        due += tick_period;
        const bool may_sleep = timed_tick(due);
        if (has_deferred_tick) due += tick_period;
        if (may_sleep) socket->wait(max_idle_sleep);
        const Time now = steady_now();
        if (now > due + (may_sleep ? Time{} : max_catch_up)) due = now;
        std::this_thread::sleep_for(due - now);
      }
    } catch (const std::exception& error) {
      warn(fmt::format("the server has stopped: {}", error.what()));
      has_failed = true;
    }
  }

  // Returns whether the server is idle.
  bool timed_tick(std::chrono::nanoseconds next_due) {
    const std::scoped_lock lock(mutex);
    const Time start = steady_now();
    tick(start);
    const Time end = steady_now();
    last_alive = end;
    const int ticks = has_deferred_tick ? 2 : 1;
    const bool is_played = !rooms.is_idle();
    for (int i = 0; is_played && i < ticks; ++i) statistics.add((end - start) / ticks, end > next_due);
    has_deferred_tick = is_played && end - start < max_paired_ticks && rooms.defer_tick();
    return !is_played && !socket->has_connections();
  }
};

Server::Server(ServerConfig config) : parts_(std::make_unique<Parts>(std::move(config))) {}

Server::~Server() { stop(); }

void Server::stop() { parts_->shut_down(); }

void Server::tick(Time now) {
  if (!parts_->socket && !parts_->is_shut_down) parts_->tick(now);
}

Connector Server::connector(const Identity& identity) {
  if (parts_->socket) return connector_to(parts_->address, identity);
  return [network = parts_->local_network, identity]() mutable {
    return make_secure(network.connect(), Role::client, identity);
  };
}

const Address& Server::address() const { return parts_->address; }

const Digest& Server::key() const { return parts_->identity.key; }

Server::LockedHost Server::host() { return {parts_->mutex, parts_->host}; }

ServerStatus Server::status() const {
  const std::scoped_lock lock(parts_->mutex);
  return parts_->rooms.status();
}

std::vector<std::string> Server::play(const PlaylistEntry& entry) {
  Playlist loaded = load_playlist({entry}, parts_->user_levels);
  const std::scoped_lock lock(parts_->mutex);
  parts_->host.play(loaded.stages.front());
  parts_->reloader.watch(entry.level, loaded.watchers.at(entry.level));
  return std::move(loaded.warnings);
}

void Server::start_cup(const std::vector<PlaylistEntry>& entries, int target) {
  Playlist loaded = load_playlist(entries, parts_->user_levels);
  host()->start_cup(std::move(loaded.stages), target);
}

std::string Server::command(const std::string& line) {
  const auto promise = std::make_shared<std::promise<std::string>>();
  std::future<std::string> answer = promise->get_future();
  host()->command(line, [promise](const std::string& text) { promise->set_value(text); });
  while (answer.wait_for(max_idle_sleep) != std::future_status::ready) {
    if (has_failed()) return "";
  }
  return answer.get();
}

std::vector<Record> Server::best(const Digest& level_hash, ModeId mode, std::size_t count,
                                 std::size_t team_size) const {
  const std::scoped_lock lock(parts_->mutex);
  return parts_->records.best(level_hash, mode, count, team_size);
}

TickStatistics Server::statistics() const {
  const std::scoped_lock lock(parts_->mutex);
  return parts_->statistics;
}

bool Server::is_healthy() const { return steady_now() - parts_->last_alive.load() < max_stall; }

bool Server::has_failed() const { return parts_->has_failed; }

}  // namespace sidelong
