#include "server/web/web_options.hpp"

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/interfaces.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {

std::string parse_public_url(std::string_view text) {
  std::string url = clean_token(text);
  const std::string scheme = lower_case(url.substr(0, url.find("://")));
  if ((scheme != "http" && scheme != "https") || url == scheme ||
      url.find_first_of("?# ") != std::string::npos)
    throw Error("{} is not a link such as https://example.org/play/, with no ? or #", in_quotes(text));
  parse_invitation(url, 1);  // checks the host and the port
  if (!url.ends_with('/')) url += '/';
  if (url.size() > limits::link_characters) throw Error("the link is over {} bytes", limits::link_characters);
  return url;
}

IpAddress parse_proxy(std::string_view text) {
  if (const std::optional<IpAddress> address = parse_ip(clean_token(text))) return *address;
  throw Error("{} is not a numeric address, such as 127.0.0.1 or ::1", in_quotes(text));
}

Address parse_stun(std::string_view text) {
  constexpr std::uint16_t stun_port = 3478;
  constexpr std::string_view scheme = "stun:";  // as browsers' settings write it
  const std::string typed = lower_case(clean_token(text));
  const bool has_scheme =
      typed.starts_with(scheme) && typed.find_first_not_of("0123456789", scheme.size()) != std::string::npos;
  return parse_address(typed.substr(has_scheme ? scheme.size() : 0), stun_port);
}

std::string page_link(const WebOptions& options, const std::string& bind, const Address& listening) {
  if (!options.public_url.empty()) return options.public_url;
  const std::vector<std::string> addresses = own_addresses(bind.empty() ? "" : listening.host);
  return fmt::format("http://{}/",
                     to_string(Address{addresses.empty() ? "localhost" : addresses.front(), listening.port}));
}

}  // namespace sidelong
