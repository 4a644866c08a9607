#pragma once

#include <optional>
#include <string>

#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace sidelong {

// What a host asks of the server that runs it beside others. A room's host asks only while it handles a
// message or a command, since its ticks may run on any thread.
class RoomDirectory {
 public:
  // Moves a connection that has not joined into the room that it asks for, or returns why not.
  virtual std::optional<DisconnectNotice> hand_over(PeerId peer, const JoinRoom& join) = 0;
  virtual RoomList listed_rooms() const = 0;

  // These count the main room too.
  virtual std::size_t people() const = 0;
  virtual std::size_t clients_from(const std::string& network) const = 0;

  // The admins' commands, which return their answers. `room` is a number or a code. They throw Error.
  virtual std::string describe_rooms() const = 0;
  virtual std::string run_in_room(const std::string& room, const std::string& line) = 0;
  virtual std::string close_room(const std::string& room) = 0;
  virtual void announce_in_rooms(const std::string& text) = 0;

 protected:
  ~RoomDirectory() = default;
};

}  // namespace sidelong
