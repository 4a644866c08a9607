#pragma once

#include <functional>
#include <vector>

#include "shared/net/transport.hpp"

namespace sidelong {

// One room's end of the server's transport. It queues what comes in for the room's tick, and what the room
// sends, so that rooms can tick on several threads.
class RoomTransport final : public Transport {
 public:
  explicit RoomTransport(Transport& network) : network_(network) {}

  // Keeps a message for the next poll.
  void receive(const NetEvent& message) { incoming_.push(message.peer, message.channel, message.bytes); }
  // Passes on all that was sent, in order, and calls `on_close` for each connection that the room has ended.
  void deliver(const std::function<void(PeerId)>& on_close);

  void poll(Time now, const Handler& handler) override;
  void send(PeerId peer, Channel channel, ByteSpan bytes) override { outgoing_.push(peer, channel, bytes); }
  void flush() override {}
  void close(PeerId peer, CloseCause cause) override { closed_.emplace_back(peer, cause); }
  PeerInfo info(PeerId peer) const override { return network_.info(peer); }

 private:
  // Messages end to end in one buffer, each after a header.
  class Queue {
   public:
    void push(PeerId peer, Channel channel, ByteSpan bytes);
    void drain(const auto& take);

   private:
    Bytes bytes_;
  };

  Transport& network_;
  Queue incoming_;
  Queue outgoing_;
  std::vector<std::pair<PeerId, CloseCause>> closed_;
};

}  // namespace sidelong
