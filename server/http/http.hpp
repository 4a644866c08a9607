#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "shared/base/time.hpp"
#include "shared/net/address.hpp"
#include "shared/os/ip_address.hpp"

// HTTP/1.1, with one request a connection. Only this folder knows that the library is Boost.Beast.
namespace sidelong {

class WebSockets;

struct HttpHeaders : std::map<std::string, std::string> {
  using map::map;

  // Names are kept in lower case. Returns an empty string for a header that is not there.
  std::string get(const std::string& name) const { return contains(name) ? at(name) : ""; }
};

struct HttpRequest {
  std::string method = "GET";
  std::string path;
  std::string query;  // without the ?
  HttpHeaders headers;
  std::string body;
  IpAddress client;

  bool only_reads() const { return method == "GET" || method == "HEAD"; }
};

struct HttpResponse {
  static constexpr int switching_protocols = 101;

  HttpResponse(int code = 200, std::string text = {}, const std::string& type = "text/plain; charset=utf-8")
      : status(code),
        headers{{"content-type", type}},
        body(std::make_shared<const std::string>(std::move(text))) {}

  int status;
  HttpHeaders headers;
  std::shared_ptr<const std::string> body;  // shared, so that a large file is held once
};

struct HttpConfig {
  IpAddress address;       // :: takes both families
  std::uint16_t port = 0;  // 0 for any that is free
  // Called on the server's thread. With `switching_protocols`, the connection goes to `web_sockets`.
  std::function<HttpResponse(const HttpRequest&)> answer;
  WebSockets* web_sockets = nullptr;
  std::optional<IpAddress> trusted_proxy;  // whose X-Forwarded-For names the client
};

// Serves on a thread of its own. No connection can hold up another; docs/security.md lists the limits.
class HttpServer {
 public:
  static constexpr std::size_t max_request_bytes = 16 << 10;  // for the header, and again for the body
  static constexpr std::size_t max_connections = 1024;
  static constexpr std::size_t max_per_network = 128;
  static constexpr int request_burst = 600;

  // Throws Error with the system's words for the cause.
  explicit HttpServer(HttpConfig config);
  ~HttpServer();

  std::uint16_t port() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

// Reads a request as the server does. Returns nothing if it is incomplete, malformed or too large.
std::optional<HttpRequest> parse_http_request(std::string_view text, const IpAddress& sender,
                                              const std::optional<IpAddress>& trusted_proxy);

// Sends the request and waits for the response. Returns nothing if there is none in time.
std::optional<HttpResponse> http_request(const Address& server, const HttpRequest& request, Time timeout);

}  // namespace sidelong
