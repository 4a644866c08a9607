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

// The version that a hello begins with, in a layout that never changes. Nothing if it is no hello.
std::optional<Version> version_in_hello(ByteSpan hello);

// Agrees on fresh keys, and proves who holds them:
//   client: hello, with a fresh crypto_kx key
//   server: hello, with its own; then its proof
//   client: its proof
// A proof is a lasting key and its signature over both hellos, sealed with the fresh keys.
class Handshake {
 public:
  Handshake(Role role, const Version& version);
  Handshake(const Handshake&) = delete;
  Handshake& operator=(const Handshake&) = delete;
  ~Handshake();

  const Bytes& hello() const { return hello_; }
  // Null if the other side's hello is malformed or its key is unusable.
  std::unique_ptr<Cipher> agree(ByteSpan other_hello);

  // These come after `agree`.
  Bytes prove(const Identity& identity, Cipher& cipher) const;
  // The other side's lasting key, if the proof holds.
  std::optional<Digest> check(ByteSpan sealed_proof, Cipher& cipher) const;

 private:
  Bytes statement_by(Role signer, const Digest& key) const;

  Role role_;
  Digest fresh_key_{};
  Digest fresh_secret_{};
  Bytes hello_;
  Bytes transcript_;
};

}  // namespace sidelong
