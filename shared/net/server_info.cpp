#include "shared/net/server_info.hpp"

#include "shared/net/fixed_layout.hpp"

namespace sidelong {
namespace {

// No datagram of ENet's begins with 0xFFFF, since we do not use its compression.
constexpr std::string_view query_mark = "\xFF\xFFSLstat?";
constexpr std::string_view reply_mark = "\xFF\xFFSLstat!";

// A query is the same, with only its mark and echo filled in.
struct StatusDatagram {
  FixedText<9> mark;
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

Bytes make_status_query(std::uint64_t echo) { return copy_of({.mark = query_mark, .echo = echo}); }

std::optional<std::uint64_t> read_status_query(ByteSpan datagram) {
  const auto query = read_layout<StatusDatagram>(datagram);
  if (!query || query->mark != query_mark) return std::nullopt;
  return query->echo;
}

Bytes make_status_reply(const StatusReply& reply) {
  const ServerInfo& card = reply.card;
  return copy_of({reply_mark,
                  reply.echo,
                  card.protocol,
                  card.instance,
                  card.players,
                  card.max_players,
                  card.has_password,
                  {card.name},
                  {card.level},
                  {card.mode}});
}

std::optional<StatusReply> read_status_reply(ByteSpan datagram) {
  const auto reply = read_layout<StatusDatagram>(datagram);
  if (!reply || reply->mark != reply_mark) return std::nullopt;
  return StatusReply{
      reply->echo,
      {reply->protocol, reply->instance, reply->players, reply->max_players, reply->has_password != 0,
       reply->name.cleaned(), reply->level.cleaned(), reply->mode.cleaned()}};
}

}  // namespace sidelong
