#pragma once

#include <optional>

#include "shared/base/bytes.hpp"

namespace sidelong {

// A lasting Ed25519 key pair. Its public key is who a client or a server is.
struct Identity {
  Digest key{};
  std::array<std::uint8_t, 64> secret{};
};

// A new one that is saved nowhere.
Identity make_identity();

// The same seed always gives the same key pair.
Identity identity_from(const Digest& seed);

Digest random_digest();

// Nothing unless the text is 64 hexadecimal digits.
std::optional<Digest> digest_from_hex(std::string_view text);

}  // namespace sidelong
