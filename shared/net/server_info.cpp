#include "shared/net/server_info.hpp"

#include "shared/net/fixed_layout.hpp"

namespace sidelong {
namespace {

// No datagram of ENet's begins with 0xFFFF, since we do not use its compression.
constexpr std::string_view query_magic = "\xFF\xFFSLstat?";
constexpr std::string_view reply_magic = "\xFF\xFFSLstat!";

// The layout of a status reply. A query has the same layout, with only `magic` and `echo` filled in.
struct StatusDatagram {
  FixedText<9> magic;
  BigEndian<std::uint64_t> echo;
  BigEndian<std::uint32_t> protocol;
  BigEndian<std::uint32_t> instance;
  BigEndian<std::uint16_t> players;
  BigEndian<std::uint16_t> max_players;
  std::uint8_t has_password = 0;
  FixedText<128> name;
  FixedText<128> level;
  FixedText<16> mode;
};

Bytes copy_of(const StatusDatagram& datagram) {
  const ByteSpan bytes = layout_bytes(datagram);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

Bytes make_status_query(std::uint64_t echo) { return copy_of({.magic = query_magic, .echo = echo}); }

std::optional<std::uint64_t> read_status_query(ByteSpan datagram) {
  const auto query = read_layout<StatusDatagram>(datagram);
  if (!query || query->magic != query_magic) return std::nullopt;
  return query->echo;
}

Bytes make_status_reply(const StatusReply& reply) {
  const ServerInfo& info = reply.card;
  return copy_of({reply_magic,
                  reply.echo,
                  info.protocol,
                  info.instance,
                  info.players,
                  info.max_players,
                  info.has_password,
                  {info.name},
                  {info.level},
                  {info.mode}});
}

std::optional<StatusReply> read_status_reply(ByteSpan datagram) {
  const auto reply = read_layout<StatusDatagram>(datagram);
  if (!reply || reply->magic != reply_magic) return std::nullopt;
  return StatusReply{
      reply->echo,
      {reply->protocol, reply->instance, reply->players, reply->max_players, reply->has_password != 0,
       reply->name.cleaned(), reply->level.cleaned(), reply->mode.cleaned()}};
}

}  // namespace sidelong
