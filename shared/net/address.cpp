#include "shared/net/address.hpp"

#include <algorithm>
#include <charconv>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_host_name = 253;  // DNS's own limit
// Longer text is cut, and this leaves enough of it to be refused.
constexpr std::size_t max_address = max_host_name + sizeof ":65535";
constexpr std::size_t max_link = 2000;
constexpr std::size_t max_typed_code = 16;
constexpr auto npos = std::string::npos;

bool is_letter_or_digit(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

bool fits_host_name(char letter) {
  return is_letter_or_digit(letter) || letter == '.' || letter == '-' || letter == '_';
}

// Returns the one way of writing the address, so that it names one known server.
std::string ipv6_host(const std::string& text, const std::string& typed) {
  const std::optional<IpAddress> address = parse_ip(clean_token(text));
  if (!address) throw Error("\"{}\" is not an IPv6 address and port, such as [2001:db8::7]:7440", typed);
  return to_string(*address);
}

}  // namespace

Address parse_address(std::string_view text, std::uint16_t default_port) {
  const std::string typed = clean_text(clean_token(text), max_address);
  const bool has_brackets = typed.starts_with('[');
  if (!has_brackets && std::ranges::count(typed, ':') > 1 && typed.find('/') == npos)
    return {ipv6_host(typed, typed), default_port};
  const std::size_t colon = typed.find(':', has_brackets ? typed.find(']') : 0);
  Address address{clean_token(typed.substr(0, colon)), default_port};
  if (has_brackets) {
    address.host =
        ipv6_host(address.host.ends_with(']') ? address.host.substr(1, address.host.size() - 2) : "", typed);
  } else {
    address.host = lower_case(address.host);
    if (address.host.empty() || !std::ranges::all_of(address.host, fits_host_name) || typed.find('/') != npos)
      throw Error("\"{}\" is not an address; write HOST or HOST:PORT, such as 192.168.1.20", typed);
    if (address.host.size() > max_host_name)
      throw Error("a host's name has at most {} characters", max_host_name);
  }
  if (colon == npos) return address;
  const std::string port = clean_token(typed.substr(colon + 1));
  const auto [end, failure] = std::from_chars(port.data(), port.data() + port.size(), address.port);
  if (failure != std::errc{} || end != port.data() + port.size() ||
      (address.port == 0 && default_port != 0)) {
    throw Error("the port in {} must be a number from 1 to 65535", typed);
  }
  return address;
}

Invitation parse_invitation(std::string_view text, std::uint16_t default_port) {
  std::string typed = clean_text(clean_token(text), max_link);
  const std::size_t scheme_end = typed.find("://");
  if (scheme_end != npos) typed.erase(0, scheme_end + 3);
  const std::size_t address_end = std::min(typed.find_first_of("/?#"), typed.size());
  Invitation invitation{parse_address(typed.substr(0, address_end), default_port)};
  // A link's path and query belong to the page, which a proxy may serve from any folder.
  const std::size_t mark = typed.find(scheme_end != npos || typed.find('#') != npos ? '#' : '/');
  std::string code = mark == npos ? "" : clean_token(typed.substr(mark + 1));
  if (code.ends_with('/')) code.pop_back();
  if (!code.empty()) invitation.room = parse_room_code(code);
  return invitation;
}

std::string parse_room_code(std::string_view text) {
  std::string code = lower_case(clean_input(text));
  std::erase_if(code, [](char letter) { return letter == ' ' || letter == '-'; });
  if (code.empty() || code.size() > max_typed_code || !std::ranges::all_of(code, is_letter_or_digit))
    throw Error("{} is not a room's code, which is a few letters and digits", in_quotes(text));
  for (char& letter : code) letter = letter >= 'a' ? letter - 'a' + 'A' : letter;
  return code;
}

std::string to_string(const Address& address) {
  return address.host.find(':') == npos ? fmt::format("{}:{}", address.host, address.port)
                                        : fmt::format("[{}]:{}", address.host, address.port);
}

}  // namespace sidelong
