#pragma once

#include <filesystem>
#include <vector>

#include "shared/crypto/handshake.hpp"
#include "shared/net/transport.hpp"

namespace sidelong {

// One message, before encryption, at the time when the client sent or got it.
struct RecordedMessage {
  Time time{};
  Role by = Role::client;
  Channel channel = Channel::reliable;
  Bytes bytes;
};

using Conversation = std::vector<RecordedMessage>;

// The file has one line per message: microseconds, `client` or `server`, the channel's number, and the bytes
// in hex.
Conversation read_conversation(const std::filesystem::path& file);
void write_conversation(const std::filesystem::path& file, const Conversation& conversation);

// A transport that replays the messages of `role` at their recorded times. What is sent goes to `answers`.
class PlaybackTransport final : public Transport {
 public:
  PlaybackTransport(Conversation script, Role role, Conversation& answers);

  void poll(Time now, const Handler& handler) override;
  void send(PeerId peer, Channel channel, ByteSpan bytes) override;
  void flush() override {}
  void close(PeerId /*peer*/, CloseCause /*cause*/) override { next_ = script_.size(); }
  PeerInfo info(PeerId /*peer*/) const override { return {.address = "recital"}; }

 private:
  Conversation script_;
  Role role_;
  Conversation& answers_;
  std::size_t next_ = 0;
  Time now_{};
  bool is_connected_ = false;
};

}  // namespace sidelong
