#include "tests/formats/conversation.hpp"

#include <sstream>
#include <utility>

#include <sodium.h>

#include "shared/base/text.hpp"
#include "tests/formats/samples.hpp"

namespace sidelong {

Conversation read_conversation(const std::filesystem::path& file) {
  Conversation conversation;
  for (const std::string& line : lines_of(content_of(file))) {
    Time::rep time = 0;
    std::string by;
    int channel = 0;
    std::string hex;
    std::istringstream(line) >> time >> by >> channel >> hex;
    Bytes bytes(hex.size() / 2);
    if (hex.empty() ||
        sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) != 0)
      throw Error("{} has a damaged line: {}", file.string(), line);
    conversation.push_back(
        {Time(time), by == "client" ? Role::client : Role::server, static_cast<Channel>(channel), bytes});
  }
  return conversation;
}

void write_conversation(const std::filesystem::path& file, const Conversation& conversation) {
  std::string text;
  for (const auto& [time, by, channel, bytes] : conversation) {
    text += fmt::format("{} {} {} {}\n", time.count(), by == Role::client ? "client" : "server",
                        static_cast<int>(channel), to_hex(bytes));
  }
  write_file(file, bytes_of(text));
}

PlaybackTransport::PlaybackTransport(Conversation script, Role role, Conversation& answers)
    : script_(std::move(script)), role_(role), answers_(answers) {}

void PlaybackTransport::poll(Time now, const Handler& handler) {
  now_ = now;
  if (!std::exchange(is_connected_, true)) handler({.kind = NetEvent::Kind::connected, .peer = 1});
  while (next_ < script_.size() && script_[next_].time <= now) {
    const RecordedMessage& said = script_[next_++];
    if (said.by == role_) handler({.peer = 1, .channel = said.channel, .bytes = said.bytes});
  }
}

void PlaybackTransport::send(PeerId /*peer*/, Channel channel, ByteSpan bytes) {
  answers_.push_back(
      {now_, role_ == Role::client ? Role::server : Role::client, channel, {bytes.begin(), bytes.end()}});
}

}  // namespace sidelong
