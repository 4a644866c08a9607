#pragma once

#include <memory>

#include "server/host/host.hpp"
#include "server/rooms/room_levels.hpp"
#include "server/rooms/room_transport.hpp"
#include "shared/base/rate_limiter.hpp"
#include "shared/net/peer_map.hpp"

namespace sidelong {

struct RoomsConfig {
  std::size_t max_rooms = 0;   // beside the main one
  std::vector<Stage> shipped;  // what owners may choose beside the playlist
  std::optional<Stage> lobby;
  std::function<std::uint64_t()> random;  // for codes, so on a real server nobody must be able to predict it
  // Calls the job with each number below the count, on any threads, and waits for them all. Unset, it is a
  // loop.
  std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)> for_each;
};

struct ServerStatus {
  HostStatus main;
  Totals totals;  // of all rooms, with the counts of those that have ended
  std::size_t peak_players = 0;
  std::size_t rooms = 0;
  std::size_t max_rooms = 0;
  std::size_t peak_rooms = 0;
  std::vector<ListedRoom> listed;
};

// A server's matches: the main room, and those that players make. Each is a Host of its own, and a connection
// belongs to the main one until it asks for another. Like a host, it reads no clock, socket or file.
class Rooms final : private RoomDirectory {
 public:
  Rooms(Transport& transport, Records& records, HostConfig main_config, RoomsConfig config);
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;
  ~Rooms() = default;

  // Call it 60 times a second, or seldom while idle.
  void tick(Time now);
  // If this returns true, leave out the next call of `tick`: the one after it runs both. Waking with cold
  // caches is much of what a small server costs.
  bool defer_tick();
  bool is_idle() const;
  // Swaps in a saved level, as Host::reload does, and gives it to later rooms.
  void reload(const Stage& saved);
  void shut_down();

  Host& main() { return main_.host; }
  // Returns the host of the room with this code, or null.
  Host* find(const std::string& code);
  ServerStatus status() const;

 private:
  struct Room {
    Room(Transport& network, Records& records, HostConfig config)
        : transport(network), host(transport, records, std::move(config)) {}

    RoomTransport transport;
    Host host;
    std::uint64_t number = 0;  // what the log and the console call it, so that they hold no private code
    std::string code;
    Time occupied_at{};
    Totals totals;  // after its last tick
    bool has_ticked = false;
    bool can_defer = false;
    bool owes_tick = false;
    std::optional<std::string> closed_because;
  };

  std::optional<DisconnectNotice> hand_over(PeerId peer, const JoinRoom& join) override;
  RoomList listed_rooms() const override;
  std::size_t people() const override;
  std::size_t clients_from(const std::string& network) const override;
  std::string describe_rooms() const override;
  std::string run_in_room(const std::string& room, const std::string& line) override;
  std::string close_room(const std::string& room) override;
  void announce_in_rooms(const std::string& text) override;

  HostConfig with_directory(HostConfig config);
  std::optional<DisconnectNotice> make_room(PeerId peer, const JoinRoom& join);
  void enter(Room& room, PeerId peer, const Join& join);
  std::string unused_code();
  Room* with_code(const std::string& code);
  Room& named(const std::string& number_or_code);
  std::vector<ListedRoom> listings() const;
  void route(const NetEvent& event);
  void share_out_bots();
  void tick_room(Room& room) const;
  void deliver(Room& room);
  void finish_tick();
  void log(std::uint64_t room, const std::string& line) const;

  Transport& transport_;
  Records& records_;
  RoomsConfig config_;
  RoomLevels levels_;
  HostConfig template_;  // what every room takes from the main one
  Room main_;
  std::vector<std::unique_ptr<Room>> rooms_;  // oldest first
  PeerMap<Room*> room_of_;                    // leaves out the main room's connections
  RateLimitsByNetwork made_rooms_{{std::chrono::seconds(30), 3}};
  RateLimitsByNetwork wrong_codes_{{std::chrono::seconds(10), 5}};
  Totals ended_;    // of the rooms that have ended
  Totals present_;  // of the others, after the last tick
  std::size_t peak_players_ = 0;
  std::size_t peak_rooms_ = 0;
  std::uint64_t last_number_ = 0;
  std::uint64_t ticks_ = 0;
  bool had_request_ = false;  // since the bots were shared out
  Time now_{};
};

}  // namespace sidelong
