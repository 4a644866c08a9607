#include "server/app/http_service.hpp"

#include <httplib.h>

#include "server/app/status_pages.hpp"
#include "shared/base/error.hpp"

namespace sidelong {
namespace {

constexpr std::size_t http_threads = 4;
constexpr std::chrono::seconds http_timeout{2};

void add_pages(httplib::Server& http, Server& server) {
  http.Get("/healthz", [&server](const httplib::Request&, httplib::Response& response) {
    const bool is_healthy = server.is_healthy();
    response.status = is_healthy ? 200 : 503;
    response.set_content(is_healthy ? "ok\n" : "the game has stopped ticking\n", "text/plain");
  });
  http.Get(R"(/status\.json)", [&server](const httplib::Request&, httplib::Response& response) {
    response.set_content(status_json(server.status()), "application/json");
  });
  http.Get("/metrics", [&server](const httplib::Request&, httplib::Response& response) {
    response.set_content(metrics_text(server.status(), server.statistics()),
                         "text/plain; version=0.0.4; charset=utf-8");
  });
  // Other methods are refused before any body is read.
  http.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
    if (request.method == "GET" || request.method == "HEAD")
      return httplib::Server::HandlerResponse::Unhandled;
    response.status = 405;
    return httplib::Server::HandlerResponse::Handled;
  });
}

}  // namespace

HttpService::HttpService(Address address, Server& server)
    : address_(std::move(address)), http_(std::make_unique<httplib::Server>()) {
  add_pages(*http_, server);
  http_->new_task_queue = [] { return new httplib::ThreadPool(http_threads); };
  http_->set_address_family(address_.host.find(':') == std::string::npos ? AF_INET : AF_INET6);
  http_->set_keep_alive_max_count(1).set_keep_alive_timeout(http_timeout.count());
  http_->set_read_timeout(http_timeout).set_write_timeout(http_timeout);
  http_->set_default_headers({{"X-Content-Type-Options", "nosniff"}});
  // The library's own choice, SO_REUSEPORT, would silently share a port that is in use.
  http_->set_socket_options([](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });

  errno = EADDRNOTAVAIL;  // the cause to report if the name is not found
  int port = address_.port;
  if (port == 0) {
    port = http_->bind_to_any_port(address_.host);
  } else if (!http_->bind_to_port(address_.host, port)) {
    port = -1;
  }
  if (port < 0) {
    const char* const cause = std::strerror(errno);
    throw Error("cannot serve HTTP on {}: {}; choose another address or port with --http",
                to_string(address_), cause);
  }
  address_.port = port;
  serving_ = std::async(std::launch::async, [this] { return http_->listen_after_bind(); });
}

HttpService::~HttpService() {
  // `stop` does nothing to a server that has not yet begun to run.
  while (!http_->is_running() &&
         serving_.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
  }
  http_->stop();
}

}  // namespace sidelong
