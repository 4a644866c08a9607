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
  std::string mode;  // the mode's title, as shown on screen

  bool operator==(const ServerInfo&) const = default;
};

struct StatusReply {
  std::uint64_t echo = 0;  // the number that the query carried
  ServerInfo card;
};

// A query is padded to the size of a reply, so that a spoofed sender gains no amplification.
Bytes make_status_query(std::uint64_t echo);
// Returns the query's echo, or nullopt if the datagram is not a whole query.
std::optional<std::uint64_t> read_status_query(ByteSpan datagram);

Bytes make_status_reply(const StatusReply& reply);
// Parses a reply, and passes its strings through clean_text.
std::optional<StatusReply> read_status_reply(ByteSpan datagram);

}  // namespace sidelong
