#include "shared/crypto/identity.hpp"

#include <sodium.h>

#include "shared/base/error.hpp"

namespace sidelong {
namespace {

void start_sodium() {
  if (sodium_init() < 0) throw Error("cannot start libsodium, so nothing could be encrypted");
}

}  // namespace

Identity identity_from(const Digest& seed) {
  start_sodium();
  Identity identity;
  crypto_sign_seed_keypair(identity.key.data(), identity.secret.data(), seed.data());
  return identity;
}

Identity make_identity() { return identity_from(random_digest()); }

Digest random_digest() {
  start_sodium();
  Digest digest{};
  randombytes_buf(digest.data(), digest.size());
  return digest;
}

std::optional<Digest> digest_from_hex(std::string_view text) {
  Digest digest{};
  if (text.size() != 2 * digest.size() || sodium_hex2bin(digest.data(), digest.size(), text.data(),
                                                         text.size(), nullptr, nullptr, nullptr) != 0) {
    return std::nullopt;
  }
  return digest;
}

}  // namespace sidelong
