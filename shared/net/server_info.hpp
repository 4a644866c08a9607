#pragma once

#include <optional>
#include <string>

#include "shared/base/bytes.hpp"

// Status queries: single datagrams in clear, on the game's port, outside any connection.
namespace sidelong {

// What a server tells anybody who asks.
struct ServerInfo {
  std::uint32_t protocol = 0;
  std::uint32_t instance = 0;  // random; the same on each of a server's addresses
  std::uint16_t players = 0;
  std::uint16_t max_players = 0;
  bool has_password = false;
  std::string name;
  std::string level;
  std::string mode;  // as on screen

  bool operator==(const ServerInfo&) const = default;
};

struct StatusReply {
  std::uint64_t echo = 0;  // of the query
  ServerInfo card;
};

// Padded to the size of the largest reply, so that a forged sender cannot be used to multiply traffic.
Bytes make_status_query(std::uint64_t echo);
// The echo, if this is a whole query.
std::optional<std::uint64_t> read_status_query(ByteSpan datagram);

Bytes make_status_reply(const StatusReply& reply);
// Its texts have been through clean_text.
std::optional<StatusReply> read_status_reply(ByteSpan datagram);

}  // namespace sidelong
