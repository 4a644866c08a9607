#include <algorithm>
#include <list>
#include <thread>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/http/beast.hpp"
#include "shared/base/error.hpp"
#include "shared/base/rate_limiter.hpp"

namespace sidelong {
namespace {

constexpr std::chrono::seconds request_timeout{5};
// The page takes this long at 10 kB/s.
constexpr std::chrono::seconds response_timeout{240};
constexpr std::chrono::milliseconds request_interval{50};
constexpr std::chrono::milliseconds accept_retry{100};

HttpRequest request_from(const BeastRequest& message, const IpAddress& sender,
                         const std::optional<IpAddress>& trusted_proxy) {
  const std::string target(message.target());
  const std::size_t mark = std::min(target.find('?'), target.size());
  HttpRequest request{std::string(message.method_string()),
                      target.substr(0, mark),
                      target.substr(std::min(mark + 1, target.size())),
                      headers_of(message),
                      message.body(),
                      sender};
  if (sender == trusted_proxy) {
    // The proxy adds the last entry. The client may have made up the others.
    const std::string chain = request.headers.get("x-forwarded-for");
    request.client = parse_ip(clean_token(chain.substr(chain.rfind(',') + 1))).value_or(sender);
  }
  return request;
}

IpAddress sender_of(const Tcp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  return {
      (address.is_v6() ? address.to_v6() : make_address_v6(asio::ip::v4_mapped, address.to_v4())).to_bytes()};
}

}  // namespace

struct RequestParser : beast::http::request_parser<beast::http::string_body> {
  RequestParser() {
    header_limit(HttpServer::max_request_bytes);
    body_limit(HttpServer::max_request_bytes);
    eager(true);
  }
};

struct HttpConnection {
  HttpConnection(Tcp::socket socket, const IpAddress& from) : stream(std::move(socket)), sender(from) {}

  beast::tcp_stream stream;
  IpAddress sender;
  beast::flat_buffer buffer{2 * HttpServer::max_request_bytes};
  RequestParser parser;
  std::shared_ptr<const std::string> body;  // set once the request has been read
  beast::http::response<beast::http::span_body<const char>> response;
};

using HttpConnectionPtr = std::shared_ptr<HttpConnection>;

class HttpServer::Parts {
 public:
  explicit Parts(HttpConfig config) : config_(std::move(config)) {
    const Tcp::endpoint wanted(asio::ip::make_address(to_string(config_.address)), config_.port);
    acceptor_.open(wanted.protocol());
    acceptor_.set_option(Tcp::acceptor::reuse_address(restarts_need_address_reuse));
    if (!config_.address.is_ipv4()) acceptor_.set_option(asio::ip::v6_only(false));
    acceptor_.bind(wanted);
    acceptor_.listen();
    local_ = acceptor_.local_endpoint();
    accept();
    thread_ = std::jthread([this] { context_.run(); });
  }
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() { context_.stop(); }

  std::uint16_t port() const { return local_.port(); }

 private:
  void accept() {
    acceptor_.async_accept(accepted_from_, [this](beast::error_code failure, Tcp::socket socket) {
      if (!failure) {
        read(std::make_shared<HttpConnection>(std::move(socket), sender_of(accepted_from_)));
        return accept();
      }
      // With no descriptors left, trying again at once would spin.
      retry_.expires_after(accept_retry);
      retry_.async_wait([this](beast::error_code) { accept(); });
    });
  }

  // Loopback and the proxy stand for many clients.
  bool is_limited(const IpAddress& address) const {
    return !address.is_loopback() && address != config_.trusted_proxy;
  }

  // At a limit the oldest connection gives way, and a silent one before one that is being served.
  void make_room_for(const IpAddress& sender) {
    const auto is_neighbour = [&](const HttpConnection* other) {
      return other->sender.network() == sender.network();
    };
    const bool is_crowded =
        is_limited(sender) &&
        std::cmp_greater_equal(std::ranges::count_if(open_, is_neighbour), max_per_network);
    if (!is_crowded && open_.size() < max_connections) return;
    const auto oldest = std::ranges::min_element(open_, {}, [&](const HttpConnection* other) {
      return std::pair(is_crowded && !is_neighbour(other), other->body != nullptr);
    });
    (*oldest)->stream.close();
    open_.erase(oldest);
  }

  void read(const HttpConnectionPtr& connection) {
    make_room_for(connection->sender);
    open_.push_back(connection.get());
    connection->stream.expires_after(request_timeout);
    beast::http::async_read(
        connection->stream, connection->buffer, connection->parser,
        [this, connection](beast::error_code failure, std::size_t) {
          if (!connection->stream.socket().is_open() || failure == beast::http::error::end_of_stream)
            return forget(connection);
          if (failure) return write(connection, {400, "the request is malformed or too large\n"});
          respond(connection);
        });
  }

  void respond(const HttpConnectionPtr& connection) {
    const HttpRequest request =
        request_from(connection->parser.get(), connection->sender, config_.trusted_proxy);
    const Time now = steady_now();
    if (is_limited(request.client) && !rates_.of(to_string(request.client.network()), now).take(now))
      return write(connection, {429, "too many requests from your address; wait a few seconds\n"});
    const HttpResponse response = answer(request);
    if (response.status != HttpResponse::switching_protocols) return write(connection, response);
    forget(connection);
    beast::error_code ignored;  // the handshake then fails
    config_.web_sockets->add({Descriptor(static_cast<int>(connection->stream.socket().release(ignored))),
                              local_.protocol(), connection->parser.release(), request.client});
  }

  HttpResponse answer(const HttpRequest& request) const {
    try {
      return config_.answer(request);
    } catch (const std::exception&) {
      return {500};  // a request must not end the server
    }
  }

  void write(const HttpConnectionPtr& connection, const HttpResponse& response) {
    auto& message = connection->response;
    connection->body = response.body;
    message.result(response.status);
    message.keep_alive(false);
    message.set("x-content-type-options", "nosniff");
    for (const auto& [name, value] : response.headers) message.set(name, value);
    if (message.result() != beast::http::status::not_modified) message.content_length(response.body->size());
    if (connection->parser.get().method() != beast::http::verb::head)
      message.body() = {response.body->data(), response.body->size()};
    connection->stream.expires_after(response_timeout);
    beast::http::async_write(connection->stream, message,
                             [this, connection](beast::error_code, std::size_t) { forget(connection); });
  }

  void forget(const HttpConnectionPtr& connection) { open_.remove(connection.get()); }

  HttpConfig config_;
  asio::io_context context_;
  Tcp::acceptor acceptor_{context_};
  Tcp::endpoint local_;
  Tcp::endpoint accepted_from_;
  asio::steady_timer retry_{context_};
  std::list<HttpConnection*> open_;  // oldest first; each is owned by its pending operation
  RateLimitsByNetwork rates_{{request_interval, request_burst}};
  std::jthread thread_;
};

HttpServer::HttpServer(HttpConfig config) {
  try {
    parts_ = std::make_unique<Parts>(std::move(config));
  } catch (const boost::system::system_error& error) {
    throw Error("{}", error.code().message());
  }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const { return parts_->port(); }

std::optional<HttpRequest> parse_http_request(std::string_view text, const IpAddress& sender,
                                              const std::optional<IpAddress>& trusted_proxy) {
  RequestParser parser;
  beast::error_code failure;
  parser.put(asio::buffer(text), failure);
  if (failure || !parser.is_done()) return std::nullopt;
  return request_from(parser.get(), sender, trusted_proxy);
}

}  // namespace sidelong
