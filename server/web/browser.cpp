#include "server/web/browser.hpp"

namespace sidelong {
namespace {

constexpr Time max_silence = std::chrono::seconds(10);
constexpr Time keep_alive_interval = std::chrono::seconds(5);
// More than two heartbeats. The page gives the channel up after as long.
constexpr Time max_channel_silence = std::chrono::milliseconds(600);
// The page tests a channel with one byte, which we echo. No datagram is that short.
constexpr std::size_t probe_bytes = 1;

}  // namespace

bool Browser::has_left(Time now) const {
  return !socket_.is_open() || now - std::min(heard_at_, sent_at_) > max_silence;
}

std::optional<Bytes> Browser::receive(Time now) {
  const auto heard = [&](Bytes datagram, bool on_channel) {
    heard_at_ = now;
    was_heard_on_channel_ = on_channel;
    return datagram;
  };
  while (std::optional<WebSocket::Message> message = socket_.receive()) {
    if (!message->is_text) return heard(std::move(message->bytes), false);
    signal(text_of(message->bytes));
  }
  if (!channel_) return std::nullopt;
  if (const std::optional<std::string> answer = channel_->take_answer())
    socket_.send({true, {answer->begin(), answer->end()}});
  while (std::optional<Bytes> message = channel_->receive()) {
    if (message->size() != probe_bytes) return heard(std::move(*message), true);
    channel_->send(*message);
  }
  return std::nullopt;
}

void Browser::send(Bytes datagram, Time now) {
  sent_at_ = now;
  if (was_heard_on_channel_ && now - heard_at_ < max_channel_silence) {
    channel_->send(datagram);
    if (now - kept_alive_at_ < keep_alive_interval) return;
    kept_alive_at_ = now;
    socket_.ping(now);  // or a proxy would close the idle WebSocket
  } else if (!socket_.is_backed_up(now)) {
    // A datagram is dropped rather than queued: a snapshot would arrive stale, and ENet resends the rest.
    socket_.send({false, std::move(datagram)});
  }
}

void Browser::signal(std::string_view text) {
  if (channel_) {
    if (const std::optional<Candidate> candidate = read_candidate(text)) channel_->add_candidate(*candidate);
  } else if (const std::optional<Offer> offer = rtc_ ? read_offer(text) : std::nullopt) {
    channel_ = rtc_->answer(*offer);
  }
}

}  // namespace sidelong
