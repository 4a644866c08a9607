#include "shared/os/interfaces.hpp"

namespace sidelong {

std::vector<std::string> own_addresses(const std::string& bind) {
  const std::optional<IpAddress> bound = bind.empty() ? IpAddress{} : parse_ip(bind);
  if (!bound || !bound->is_any()) return {bind};
  std::vector<std::string> addresses;
  for (const auto& [address, everybody] : working_interfaces()) {
    if (address.is_loopback() || address.is_link_local() || (bound->is_ipv4() && !address.is_ipv4()))
      continue;
    addresses.push_back(to_string(address));
  }
  return addresses;
}

}  // namespace sidelong
