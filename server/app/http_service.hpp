#pragma once

#include <future>
#include <memory>

#include "server/run/server.hpp"

namespace httplib {
class Server;
}

namespace sidelong {

// Serves /healthz, /status.json and /metrics on threads of its own.
class HttpService {
 public:
  // Throws Error if it cannot bind the address.
  HttpService(Address address, Server& server);
  HttpService(const HttpService&) = delete;
  HttpService& operator=(const HttpService&) = delete;
  ~HttpService();

  // Returns the bound address, with the real port if 0 was asked for.
  const Address& address() const { return address_; }

 private:
  Address address_;
  std::unique_ptr<httplib::Server> http_;
  std::future<bool> serving_;
};

}  // namespace sidelong
