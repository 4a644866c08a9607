#include "client/web/page_connection.hpp"

#include "client/web/imports.hpp"
#include "shared/udp/udp_transport.hpp"

namespace sidelong {
namespace {

// A link has one far end, which needs no real address.
constexpr Route far_end{.port = 1};
// Keeps a session that reconnects from asking a server that is down several times a second.
constexpr Time min_time_to_fail = std::chrono::seconds(1);
constexpr const char* no_link_advice =
    "the server does not answer. Check your network and try again. If it goes on, tell the host: the server "
    "may have stopped or be crowded, or a proxy may not pass WebSockets";

class LinkPipe final : public Pipe {
 public:
  explicit LinkPipe(int link) : link_(link) {}

  std::optional<Datagram> receive() override {
    const std::size_t size = page_receive(link_, received_.data(), received_.size());
    if (size == 0) return std::nullopt;
    return Datagram{far_end, std::span(received_).first(size)};
  }

  void send(const Route& /*to*/, std::span<const ByteSpan> parts) override {
    const Bytes datagram = concatenated(parts);
    page_send(link_, datagram.data(), datagram.size());
  }

  void flush() override {}
  bool take_refusal() override { return false; }
  void wait(Time /*at_most*/) const override {}

 private:
  int link_;
  std::array<std::uint8_t, max_datagram> received_{};
};

// Waits for the link to open, and ends when it closes.
class PageConnection final : public Transport {
 public:
  PageConnection() = default;
  PageConnection(const PageConnection&) = delete;
  PageConnection& operator=(const PageConnection&) = delete;

  ~PageConnection() override {
    enet_.reset();  // it says goodbye over the link
    page_close_link(link_);
  }

  void poll(Time now, const Handler& handler) override {
    if (!started_at_) started_at_ = now;
    const auto pass_on = [&](NetEvent event) {
      if (has_ended_) return;
      if (event.kind == NetEvent::Kind::connected) peer_ = event.peer;
      if (event.cause == CloseCause::no_answer) event.detail = no_link_advice;
      has_ended_ = event.kind == NetEvent::Kind::disconnected;
      handler(event);
    };
    const LinkState state = page_link_state(link_);
    if (!enet_ && state == LinkState::open)
      enet_ = connect_over(std::make_unique<LinkPipe>(link_), far_end, now);
    if (enet_) enet_->poll(now, pass_on);
    if (state == LinkState::closed && now - *started_at_ >= min_time_to_fail)
      pass_on({.kind = NetEvent::Kind::disconnected,
               .peer = peer_,
               .cause = peer_ != 0 ? CloseCause::lost : CloseCause::no_answer});
  }

  void send(PeerId peer, Channel channel, ByteSpan bytes) override {
    if (enet_) enet_->send(peer, channel, bytes);
  }

  void flush() override {
    if (enet_) enet_->flush();
  }

  void close(PeerId peer, CloseCause cause) override {
    has_ended_ = true;
    if (enet_) enet_->close(peer, cause);
  }

  PeerInfo info(PeerId peer) const override { return enet_ ? enet_->info(peer) : PeerInfo{}; }

 private:
  int link_ = page_open_link();
  std::unique_ptr<Transport> enet_;
  std::optional<Time> started_at_;
  PeerId peer_ = 0;  // 0 until connected
  bool has_ended_ = false;
};

}  // namespace

std::unique_ptr<Transport> connect_from_page() { return std::make_unique<PageConnection>(); }

}  // namespace sidelong
