#pragma once

#include <optional>
#include <string>

#include "shared/net/address.hpp"
#include "shared/os/folders.hpp"
#include "shared/os/ip_address.hpp"

// How a server lets browsers in. The dedicated server and the game take the same flags for it.
namespace sidelong {

struct WebOptions {
  std::optional<bool> is_on;  // empty for the program's default
  std::string public_url;
  std::optional<IpAddress> trusted_proxy;
  std::optional<Address> stun;
  std::filesystem::path folder = shipped_folder() / "web";  // of the page
};

inline constexpr const char* public_url_help = "The link to show, behind a tunnel or proxy";
inline constexpr const char* trusted_proxy_help = "Believe this sender's X-Forwarded-For";
inline constexpr const char* stun_help = "A STUN server, with which WebRTC crosses routers; default: none";
inline constexpr const char* missing_page_advice =
    "browsers cannot join, since the page is not built: run scripts/web in the source folder and start "
    "again, or install a package that has it";

// These read a value as it was typed or pasted, and throw Error. The link comes back with its closing slash.
std::string parse_public_url(std::string_view text);
IpAddress parse_proxy(std::string_view text);
Address parse_stun(std::string_view text);

// Returns the link to give friends, for a server that was given `bind` and listens at `listening`.
std::string page_link(const WebOptions& options, const std::string& bind, const Address& listening);

}  // namespace sidelong
