#include "server/app/http_service.hpp"

#include "server/app/status_pages.hpp"
#include "shared/base/error.hpp"
#include "shared/os/name_lookup.hpp"

namespace sidelong {
namespace {

HttpResponse status_page(Server& server, const HttpRequest& request) {
  if (!request.only_reads()) return {405};
  if (request.path != "/healthz" && request.path != "/status.json" && request.path != "/metrics")
    return {404};
  // The other pages would wait for the stuck tick, and keep /healthz waiting too.
  if (!server.is_healthy()) return {503, "the game has stopped ticking\n", "text/plain"};
  if (request.path == "/healthz") return {200, "ok\n", "text/plain"};
  if (request.path == "/status.json") return {200, status_json(server.status()), "application/json"};
  return {200, metrics_text(server.status(), server.statistics()),
          "text/plain; version=0.0.4; charset=utf-8"};
}

}  // namespace

HttpService::HttpService(Address address, Server& server) : address_(std::move(address)) {
  try {
    address_.port = http_
                        .emplace(HttpConfig{resolve_to_one(address_.host), address_.port,
                                            std::bind_front(status_page, std::ref(server))})
                        .port();
  } catch (const Error& error) {
    throw Error("cannot serve HTTP on {}: {}; choose another address or port with --http",
                to_string(address_), error.what());
  }
}

}  // namespace sidelong
