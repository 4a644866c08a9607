#pragma once

#include <memory>
#include <string>

#include "shared/crypto/cipher.hpp"
#include "shared/crypto/identity.hpp"

namespace sidelong {

enum class Role { client, server };

struct Version {
  std::uint32_t protocol = 0;
  std::string game;
};

// Reads the version at the start of a hello. Returns nullopt if the bytes are not a hello.
std::optional<Version> version_in_hello(ByteSpan hello);

// The key exchange, which derives session keys and authenticates both sides:
//   client: hello, with an ephemeral crypto_kx key
//   server: hello, with its own; then its proof
//   client: its proof
// A proof is a long-term public key and its signature over both hellos, encrypted with the session keys.
class Handshake {
 public:
  Handshake(Role role, const Version& version);
  Handshake(const Handshake&) = delete;
  Handshake& operator=(const Handshake&) = delete;
  ~Handshake();

  const Bytes& hello() const { return hello_; }
  // Derives the session keys. Returns null if the other side's hello is malformed or its key is unusable.
  std::unique_ptr<Cipher> agree(ByteSpan other_hello);

  // Makes this side's proof. Call `agree` before this and before `check`.
  Bytes prove(const Identity& identity, Cipher& cipher) const;
  // Verifies the other side's proof, and returns its long-term key if it is valid.
  std::optional<Digest> check(ByteSpan sealed_proof, Cipher& cipher) const;

 private:
  Bytes message_to_sign(Role signer, const Digest& key) const;

  Role role_;
  Digest ephemeral_key_{};
  Digest ephemeral_secret_{};
  Bytes hello_;
  Bytes transcript_;
};

}  // namespace sidelong
