#pragma once

#include <optional>

#include "shared/base/bytes.hpp"

namespace sidelong {

// A long-term Ed25519 key pair. The public key identifies a client or a server.
struct Identity {
  Digest key{};
  std::array<std::uint8_t, 64> secret{};
};

// Makes a random identity, and does not save it.
Identity make_identity();

// The same seed always gives the same key pair.
Identity identity_from(const Digest& seed);

Digest random_digest();

// Parses 64 hexadecimal digits. Returns nullopt for any other text.
std::optional<Digest> digest_from_hex(std::string_view text);

}  // namespace sidelong
