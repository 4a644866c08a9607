#include "server/http/web_socket.hpp"

#include <deque>
#include <mutex>

#include <boost/beast/websocket/stream.hpp>

#include "server/http/beast.hpp"
#include "shared/base/rate_limiter.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_read_bytes_a_second = 64 << 10;
constexpr std::chrono::milliseconds message_interval{2};
constexpr std::size_t max_unsent_messages = 256;
constexpr std::size_t max_waiting_upgrades = 256;

constexpr Time ping_interval = std::chrono::milliseconds(250);
// A ping that is this much later than the fastest one was means that data is queueing.
constexpr Time max_queueing = std::chrono::milliseconds(250);

using LimitedStream = beast::basic_stream<Tcp, asio::io_context::executor_type, beast::simple_rate_policy>;

}  // namespace

class WebSocket::State : public std::enable_shared_from_this<State> {
 public:
  State(asio::io_context& context, WebSockets::Upgrade& upgrade) : client(upgrade.client), stream_(context) {
    beast::error_code ignored;  // the handshake then fails
    stream_.next_layer().socket().assign(upgrade.protocol, upgrade.socket.get(), ignored);
    if (stream_.next_layer().socket().is_open()) upgrade.socket.release();
    stream_.next_layer().socket().set_option(Tcp::no_delay(true), ignored);
    stream_.next_layer().rate_policy().read_limit(max_read_bytes_a_second);
    stream_.read_message_max(max_message_bytes);
    stream_.auto_fragment(false);
    stream_.control_callback([this](beast::websocket::frame_type kind, beast::string_view) {
      if (!rate_.take(steady_now())) close();
      if (kind == beast::websocket::frame_type::pong && std::exchange(awaits_pong_, false))
        fastest_ping_ = std::min(fastest_ping_, steady_now() - pinged_at_);
    });
  }

  void accept(const BeastRequest& request) {
    stream_.async_accept(request, [self = shared_from_this()](beast::error_code failure) {
      if (failure) return self->close();
      self->is_accepted_ = true;
      self->read();
    });
  }

  void close() {
    is_open = false;
    stream_.next_layer().close();
  }

  void send(Message message) {
    if (!is_open || !is_accepted_ || unsent_.size() == max_unsent_messages) return;
    unsent_.push_back(std::move(message));
    if (unsent_.size() == 1) write();
  }

  bool is_backed_up(Time now) {
    if (awaits_pong_) return now - pinged_at_ > fastest_ping_ + max_queueing;
    ping(now);
    return false;
  }

  void ping(Time now) {
    if (awaits_pong_ || !is_open || !is_accepted_ || is_pinging_ || now - pinged_at_ < ping_interval) return;
    pinged_at_ = now;
    awaits_pong_ = is_pinging_ = true;
    stream_.async_ping({}, [self = shared_from_this()](beast::error_code) { self->is_pinging_ = false; });
  }

  IpAddress client;
  bool is_open = true;
  std::deque<Message> received;

 private:
  void read() {
    stream_.async_read(buffer_, [self = shared_from_this()](beast::error_code failure, std::size_t size) {
      if (failure || !self->rate_.take(steady_now())) return self->close();
      const auto* const first = static_cast<const std::uint8_t*>(self->buffer_.data().data());
      self->received.push_back({self->stream_.got_text(), {first, first + size}});
      self->buffer_.clear();
      self->read();
    });
  }

  void write() {
    stream_.text(unsent_.front().is_text);
    stream_.async_write(asio::buffer(unsent_.front().bytes),
                        [self = shared_from_this()](beast::error_code failure, std::size_t) {
                          if (failure) return self->close();
                          self->unsent_.pop_front();
                          if (!self->unsent_.empty()) self->write();
                        });
  }

  beast::websocket::stream<LimitedStream, false> stream_;
  beast::flat_buffer buffer_;
  std::deque<Message> unsent_;  // the first is being written
  RateLimiter rate_{message_interval, message_burst};
  bool is_accepted_ = false;
  bool is_pinging_ = false;  // the ping has not been written yet
  bool awaits_pong_ = false;
  Time pinged_at_{};
  Time fastest_ping_ = std::chrono::seconds(1);
};

WebSocket::~WebSocket() {
  if (state_) state_->close();
}

const IpAddress& WebSocket::client() const { return state_->client; }

bool WebSocket::is_open() const { return state_->is_open; }

std::optional<WebSocket::Message> WebSocket::receive() {
  if (state_->received.empty()) return std::nullopt;
  Message message = std::move(state_->received.front());
  state_->received.pop_front();
  return message;
}

void WebSocket::send(Message message) { state_->send(std::move(message)); }

bool WebSocket::is_backed_up(Time now) { return state_->is_backed_up(now); }

void WebSocket::ping(Time now) { state_->ping(now); }

struct WebSockets::Parts {
  asio::io_context context{1};
  std::mutex mutex;
  std::vector<Upgrade> waiting;
};

WebSockets::WebSockets() : parts_(std::make_unique<Parts>()) {}

WebSockets::~WebSockets() = default;

void WebSockets::add(Upgrade upgrade) {
  const std::scoped_lock lock(parts_->mutex);
  if (parts_->waiting.size() < max_waiting_upgrades) parts_->waiting.push_back(std::move(upgrade));
}

std::vector<WebSocket> WebSockets::take_new() {
  const std::scoped_lock lock(parts_->mutex);
  std::vector<WebSocket> sockets;
  for (Upgrade& upgrade : std::exchange(parts_->waiting, {})) {
    const auto state = std::make_shared<WebSocket::State>(parts_->context, upgrade);
    state->accept(upgrade.request);
    sockets.emplace_back(state);
  }
  return sockets;
}

void WebSockets::poll() {
  parts_->context.restart();
  parts_->context.poll();
}

}  // namespace sidelong
