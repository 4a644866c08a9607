#include "shared/os/name_lookup.hpp"

#include <algorithm>
#include <memory>
#include <thread>

#include "shared/base/error.hpp"
#include "shared/os/desktop/socket_address.hpp"

namespace sidelong {
namespace {

std::vector<IpAddress> resolve_blocking(const std::string& host) {
  const addrinfo wanted{.ai_family = AF_UNSPEC, .ai_socktype = SOCK_DGRAM};
  addrinfo* found = nullptr;
  if (const int failure = getaddrinfo(host.c_str(), nullptr, &wanted, &found)) {
    throw Error("cannot find the host {}: {}; check the name", host, gai_strerror(failure));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owned(found, freeaddrinfo);
  std::vector<IpAddress> addresses;
  for (const addrinfo* one = found; one; one = one->ai_next) {
    const IpAddress address = ip_of(*one->ai_addr);
    if (std::ranges::count(addresses, address.is_ipv4(), &IpAddress::is_ipv4) == 0)
      addresses.push_back(address);
  }
  return addresses;
}

}  // namespace

std::future<std::vector<IpAddress>> resolve_host(const std::string& host) {
  std::packaged_task<std::vector<IpAddress>()> task([host] { return resolve_blocking(host); });
  std::future<std::vector<IpAddress>> answer = task.get_future();
  if (parse_ip(host)) {
    task();
  } else {
    std::thread(std::move(task)).detach();
  }
  return answer;
}

}  // namespace sidelong
