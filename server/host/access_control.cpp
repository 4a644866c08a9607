#include "server/host/access_control.hpp"

#include <algorithm>

#include <sodium.h>

#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr RateLimiter password_guesses{std::chrono::seconds(10), 5};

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
  if (const Ban* ban = records_.find_ban(peer.key, peer.address))
    return DisconnectNotice{DisconnectNotice::Cause::banned, ban->reason};
  if (config_.password.empty()) return std::nullopt;

  std::erase_if(guesses_, [&](const auto& entry) { return entry.second.is_full(now); });
  RateLimiter& guesses = guesses_.try_emplace(peer.address, password_guesses).first->second;
  if (guesses.is_spent(now))
    return DisconnectNotice{DisconnectNotice::Cause::wrong_password, "too many tries; wait 10 seconds"};
  if (same_secret(password, config_.password)) return std::nullopt;
  guesses.take(now);
  return DisconnectNotice{DisconnectNotice::Cause::wrong_password};
}

}  // namespace sidelong
