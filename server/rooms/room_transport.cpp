#include "server/rooms/room_transport.hpp"

#include "shared/net/fixed_layout.hpp"

namespace sidelong {
namespace {

struct QueuedHeader {
  PeerId peer;
  std::uint32_t channel;
  std::uint32_t size;
};

}  // namespace

void RoomTransport::Queue::push(PeerId peer, Channel channel, ByteSpan bytes) {
  const QueuedHeader header{peer, static_cast<std::uint32_t>(channel),
                            static_cast<std::uint32_t>(bytes.size())};
  for (const ByteSpan part : {layout_bytes(header), bytes})
    bytes_.insert(bytes_.end(), part.begin(), part.end());
}

void RoomTransport::Queue::drain(const auto& take) {
  constexpr std::size_t max_idle_bytes =
      16 << 10;  // so that a download's buffer is not kept for the room's life
  for (ByteSpan rest = bytes_; !rest.empty();) {
    const auto [peer, channel, size] = *read_layout<QueuedHeader>(rest);
    take(peer, static_cast<Channel>(channel), rest.subspan(sizeof(QueuedHeader), size));
    rest = rest.subspan(sizeof(QueuedHeader) + size);
  }
  if (bytes_.capacity() > std::max(max_idle_bytes, 8 * bytes_.size())) bytes_ = Bytes();
  bytes_.clear();
}

void RoomTransport::poll(Time /*now*/, const Handler& handler) {
  incoming_.drain([&](PeerId peer, Channel channel, ByteSpan bytes) {
    handler({.peer = peer, .channel = channel, .bytes = bytes});
  });
}

void RoomTransport::deliver(const std::function<void(PeerId)>& on_close) {
  outgoing_.drain(
      [this](PeerId peer, Channel channel, ByteSpan bytes) { network_.send(peer, channel, bytes); });
  for (const auto& [peer, cause] : closed_) {
    network_.close(peer, cause);
    on_close(peer);
  }
  closed_.clear();
}

}  // namespace sidelong
