#include "shared/net/address.hpp"

#include <algorithm>
#include <charconv>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_address = 260;

bool fits_host_name(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '.' ||
         letter == '-' || letter == '_';
}

}  // namespace

Address parse_address(std::string_view text, std::uint16_t default_port) {
  const std::string typed = clean_text(clean_token(text), max_address);
  const std::size_t colon = typed.find(':');
  if (typed.starts_with('[') ||
      (std::ranges::count(typed, ':') > 1 && typed.find('/') == std::string::npos)) {
    throw Error("{} looks like an IPv6 address; Sidelong needs an IPv4 address or a host name", typed);
  }
  Address address{lower_case(clean_token(typed.substr(0, colon))), default_port};
  if (address.host.empty() || !std::ranges::all_of(address.host, fits_host_name) ||
      typed.find('/') != std::string::npos) {
    throw Error("\"{}\" is not an address; write HOST or HOST:PORT, such as 192.168.1.20", typed);
  }
  if (colon == std::string::npos) return address;
  const std::string port = clean_token(typed.substr(colon + 1));
  const auto [end, failure] = std::from_chars(port.data(), port.data() + port.size(), address.port);
  if (failure != std::errc{} || end != port.data() + port.size() ||
      (address.port == 0 && default_port != 0)) {
    throw Error("the port in {} must be a number from 1 to 65535", typed);
  }
  return address;
}

std::string to_string(const Address& address) { return fmt::format("{}:{}", address.host, address.port); }

}  // namespace sidelong
