#include "shared/net/name_lookup.hpp"

#include <array>
#include <memory>
#include <thread>

#include <arpa/inet.h>
#include <netdb.h>

#include "shared/base/error.hpp"

namespace sidelong {
namespace {

Ipv4 resolve_blocking(const std::string& host) {
  const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
  addrinfo* found = nullptr;
  if (const int failure = getaddrinfo(host.c_str(), nullptr, &wanted, &found)) {
    throw Error("cannot find the host {}: {}; check the name", host, gai_strerror(failure));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owned(found, freeaddrinfo);
  return reinterpret_cast<const sockaddr_in*>(found->ai_addr)->sin_addr.s_addr;
}

}  // namespace

std::future<Ipv4> resolve_host(const std::string& host) {
  std::packaged_task<Ipv4()> task([host] { return resolve_blocking(host); });
  std::future<Ipv4> answer = task.get_future();
  if (in_addr number{}; inet_pton(AF_INET, host.c_str(), &number) == 1) {
    task();
  } else {
    std::thread(std::move(task)).detach();
  }
  return answer;
}

std::string ipv4_text(Ipv4 address) {
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &address, text.data(), text.size());
}

bool is_loopback(Ipv4 address) { return ntohl(address) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET; }

}  // namespace sidelong
