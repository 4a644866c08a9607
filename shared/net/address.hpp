#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sidelong {

struct Address {
  std::string host;  // a name, or a numeric address with no brackets
  std::uint16_t port = 0;

  bool operator==(const Address&) const = default;
};

// Where a player is asked to go: a server, and perhaps one of its rooms.
struct Invitation {
  Address server;
  std::string room;  // its code; empty for the main room

  bool operator==(const Invitation&) const = default;
};

// Reads HOST, HOST:PORT, IPV6 or [IPV6]:PORT as typed or pasted, and looks nothing up. Throws Error.
// Port 0 is accepted only if `default_port` is 0.
Address parse_address(std::string_view text, std::uint16_t default_port);
// Reads an address with an optional /CODE, or a link such as http://HOST:PORT/#CODE. Throws Error.
Invitation parse_invitation(std::string_view text, std::uint16_t default_port);
// Returns the code in capitals, without the spaces and dashes that people add. Throws Error.
std::string parse_room_code(std::string_view text);

// Gives what parse_address reads.
std::string to_string(const Address& address);

}  // namespace sidelong
