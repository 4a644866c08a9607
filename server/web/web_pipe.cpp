#include "server/web/web_pipe.hpp"

#include <algorithm>
#include <map>

#include "server/web/browser.hpp"
#include "server/web/site.hpp"
#include "shared/base/error.hpp"
#include "shared/base/rate_limiter.hpp"
#include "shared/os/name_lookup.hpp"
#include "shared/os/process.hpp"

namespace sidelong {
namespace {

// Only UDP wakes an idle server, so it looks for browsers this often.
constexpr Time max_wait = std::chrono::milliseconds(50);
// WebSockets beyond the transport's limits, so that the transport can tell their owners why they are refused.
constexpr std::size_t spare_sockets = 8;
// Each new WebSocket can ask for a data channel, which is set up within a tick.
constexpr RateLimiter opening_rate{std::chrono::milliseconds(250), 64};

std::optional<Route> find_stun(const std::optional<Address>& stun) {
  if (!stun) return std::nullopt;
  return Route{resolve_to_one(stun->host), stun->port};
}

class WebPipe final : public Pipe {
 public:
  WebPipe(std::unique_ptr<Pipe> udp, const IpAddress& bound, const UdpServerConfig& config,
          const WebOptions& options, bool has_rooms)
      : udp_(std::move(udp)),
        max_sockets_(config.max_connections + spare_sockets),
        max_per_address_(config.max_per_address),
        spare_per_address_(config.spare_per_address + spare_sockets),
        rtc_(start_rtc(bound, find_stun(options.stun))),
        site_(options, {page_link(options, bound == IpAddress{} ? "" : config.address.host, config.address),
                        has_rooms, rtc_ != nullptr}) {
    allow_many_sockets();
    try {
      http_.emplace(HttpConfig{bound, config.address.port, std::bind_front(&Site::answer, &site_), &sockets_,
                               options.trusted_proxy});
    } catch (const Error& error) {
      throw Error("its TCP port, for the page, gives \"{}\"; choose another with --port, or add --no-web",
                  error.what());
    }
  }

  std::optional<Datagram> receive() override {
    if (!std::exchange(is_reading_, true)) poll_browsers();
    for (; reading_ != browsers_.end(); ++reading_) {
      auto& [id, browser] = *reading_;
      std::optional<Bytes> datagram = browser.receive(now_);
      if (!datagram) continue;
      received_ = std::move(*datagram);
      if (received_.size() > max_datagram) received_.clear();
      return Datagram{{.address = browser.address(), .port = 1, .browser = id}, received_};
    }
    std::optional<Datagram> datagram = udp_->receive();
    is_reading_ = datagram.has_value();
    return datagram;
  }

  void send(const Route& to, std::span<const ByteSpan> parts) override {
    if (to.browser == 0) return udp_->send(to, parts);
    const auto browser = browsers_.find(to.browser);
    if (browser == browsers_.end()) return;
    browser->second.send(concatenated(parts), now_);
    has_sent_ = true;
  }

  void flush() override {
    udp_->flush();
    if (rtc_) rtc_->flush();
    is_reading_ = false;  // a flood of UDP may have kept `receive` from coming to its end
    if (std::exchange(has_sent_, false)) sockets_.poll();
  }

  bool take_refusal() override { return udp_->take_refusal(); }
  void wait(Time at_most) const override { udp_->wait(std::min(at_most, max_wait)); }

 private:
  void poll_browsers() {
    now_ = steady_now();
    const std::size_t left =
        std::erase_if(browsers_, [this](const auto& entry) { return entry.second.has_left(now_); });
    for (WebSocket& socket : sockets_.take_new()) {
      if (has_room_for(socket.client()))
        browsers_.try_emplace(++last_id_, std::move(socket), rtc_.get(), now_);
    }
    if (left > 0 || !browsers_.empty()) sockets_.poll();
    if (std::ranges::any_of(browsers_, [](const auto& entry) { return entry.second.has_data_channel(); }))
      rtc_->poll(now_);
    reading_ = browsers_.begin();
  }

  bool has_room_for(const IpAddress& address) {
    const std::size_t neighbours = std::ranges::count(
        browsers_, address.network(), [](const auto& entry) { return entry.second.address().network(); });
    return browsers_.size() < max_sockets_ &&
           neighbours < max_clients_from(to_string(address), max_per_address_) + spare_per_address_ &&
           (address.is_loopback() || openings_.of(to_string(address.network()), now_).take(now_));
  }

  std::unique_ptr<Pipe> udp_;
  std::size_t max_sockets_;
  std::optional<std::size_t> max_per_address_;
  std::size_t spare_per_address_;
  RateLimitsByNetwork openings_{opening_rate};
  std::unique_ptr<Rtc> rtc_;
  WebSockets sockets_;
  std::map<std::uint32_t, Browser> browsers_;  // by Route::browser
  std::map<std::uint32_t, Browser>::iterator reading_;
  std::uint32_t last_id_ = 0;
  bool is_reading_ = false;
  bool has_sent_ = false;
  Bytes received_;
  Time now_{};
  Site site_;  // used by the HTTP server's thread alone
  std::optional<HttpServer> http_;
};

}  // namespace

AddPipes web_pipes(const WebOptions& options, bool has_rooms) {
  return [=](std::unique_ptr<Pipe> udp, const IpAddress& bound, const UdpServerConfig& config) {
    return std::make_unique<WebPipe>(std::move(udp), bound, config, options, has_rooms);
  };
}

}  // namespace sidelong
