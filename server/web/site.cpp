#include "server/web/site.hpp"

#include <nlohmann/json.hpp>

#include "shared/base/text.hpp"
#include "shared/crypto/identity.hpp"

namespace sidelong {

Site::Site(const WebOptions& options, Facts facts)
    : options_(options), facts_(std::move(facts)), files_(options.folder), ticket_(to_hex(random_digest())) {}

HttpResponse Site::answer(const HttpRequest& request) {
  if (!request.only_reads()) return {405, "only GET and HEAD are served\n"};
  if (request.path == "/host.json") return describe_host(request);
  if (request.path != "/pipe") return files_.answer(request);
  if (request.query != "ticket=" + ticket_) return {403, "the ticket is not the one in host.json\n"};
  if (lower_case(request.headers.get("upgrade")) != "websocket")
    return {426, "this is a WebSocket; a proxy must pass on the Upgrade header\n"};
  return {HttpResponse::switching_protocols};
}

HttpResponse Site::describe_host(const HttpRequest& request) const {
  const std::string host = request.headers.get("host");
  const bool is_local =
      request.client.is_loopback() &&
      (host.starts_with("localhost") || host.starts_with("127.") || host.starts_with("[::1]"));
  const nlohmann::json facts{{"ticket", ticket_},
                             {"link", is_local ? facts_.own_link : options_.public_url},
                             {"rooms", facts_.has_rooms},
                             {"webrtc", facts_.has_rtc},
                             {"stun", options_.stun ? to_string(*options_.stun) : ""}};
  HttpResponse response(200, facts.dump() + '\n', "application/json");
  response.headers["cache-control"] = "no-store";
  return response;
}

}  // namespace sidelong
