#include "server/host/access_control.hpp"

#include <algorithm>

#include <sodium.h>

#include "shared/base/text.hpp"
#include "shared/os/ip_address.hpp"

namespace sidelong {
namespace {

bool same_secret(std::string_view given, std::string_view wanted) {
  std::string a(trim_blanks(given));
  std::string b(trim_blanks(wanted));
  const bool same_length = a.size() == b.size();
  a.resize(limits::password_bytes);
  b.resize(limits::password_bytes);
  return sodium_memcmp(a.data(), b.data(), a.size()) == 0 && same_length;
}

}  // namespace

bool AccessControl::is_admin(const Digest& key) const {
  return std::ranges::find(config_.admins, key) != config_.admins.end();
}

std::optional<DisconnectNotice> AccessControl::refusal(const PeerInfo& peer, const std::string& password,
                                                       Time now) {
  if (is_admin(peer.key)) return std::nullopt;
  const std::string network = network_of(peer.address);
  if (barred_.contains(to_hex(peer.key)) || barred_.contains(network))
    return DisconnectNotice{DisconnectNotice::Cause::no_such_room, "its owner has banned you from that room"};
  if (const Ban* ban = records_.find_ban(peer.key, network))
    return DisconnectNotice{DisconnectNotice::Cause::banned, ban->reason};
  if (config_.password.empty()) return std::nullopt;

  RateLimiter& guesses = guesses_.of(network, now);
  if (guesses.is_spent(now))
    return DisconnectNotice{DisconnectNotice::Cause::wrong_password, "too many tries; wait 10 seconds"};
  if (same_secret(password, config_.password)) return std::nullopt;
  guesses.take(now);
  return DisconnectNotice{DisconnectNotice::Cause::wrong_password};
}

void AccessControl::bar(const Digest& key, const std::string& network) {
  if (key != Digest{})
    barred_.insert(to_hex(key));  // all connections over a plain transport have the zero key
  if (!network.empty()) barred_.insert(network);
}

}  // namespace sidelong
