#pragma once

#include "server/http/http.hpp"
#include "server/run/server.hpp"

namespace sidelong {

// Serves /healthz, /status.json and /metrics on a thread of its own.
class HttpService {
 public:
  // Throws Error if it cannot bind the address.
  HttpService(Address address, Server& server);

  // Returns the bound address, with the real port if 0 was asked for.
  const Address& address() const { return address_; }

 private:
  Address address_;
  std::optional<HttpServer> http_;
};

}  // namespace sidelong
