#include "shared/crypto/handshake.hpp"

#include <sodium.h>

#include "shared/net/fixed_layout.hpp"

namespace sidelong {
namespace {

constexpr std::string_view hello_magic = "SIDELONG";

// The start of every hello, which must never change. Other versions may put anything after it.
struct HelloStart {
  FixedText<8> magic;
  BigEndian<std::uint32_t> protocol;
  FixedText<24> game;
};

struct KeyedHello {
  HelloStart start;
  Digest ephemeral_key{};
};

struct Proof {
  Digest key{};
  std::array<std::uint8_t, crypto_sign_BYTES> signature{};
};

Bytes concatenate(std::initializer_list<ByteSpan> parts) {
  Bytes whole;
  for (const ByteSpan part : parts) whole.insert(whole.end(), part.begin(), part.end());
  return whole;
}

}  // namespace

std::optional<Version> version_in_hello(ByteSpan hello) {
  const std::optional<HelloStart> start = read_layout<HelloStart>(hello);
  if (!start || start->magic != hello_magic) return std::nullopt;
  return Version{start->protocol, start->game.cleaned()};
}

Handshake::Handshake(Role role, const Version& version) : role_(role) {
  crypto_kx_keypair(ephemeral_key_.data(), ephemeral_secret_.data());
  hello_ = concatenate(
      {layout_bytes(KeyedHello{{hello_magic, version.protocol, {version.game}}, ephemeral_key_})});
}

Handshake::~Handshake() { sodium_memzero(ephemeral_secret_.data(), ephemeral_secret_.size()); }

std::unique_ptr<Cipher> Handshake::agree(ByteSpan other_hello) {
  const std::optional<KeyedHello> other = read_layout<KeyedHello>(other_hello);
  if (!other) return nullptr;
  const bool is_client = role_ == Role::client;
  transcript_ = is_client ? concatenate({hello_, other_hello}) : concatenate({other_hello, hello_});
  std::array<Digest, 2> keys{};
  auto& [receiving, sending] = keys;
  const auto derive = is_client ? crypto_kx_client_session_keys : crypto_kx_server_session_keys;
  if (derive(receiving.data(), sending.data(), ephemeral_key_.data(), ephemeral_secret_.data(),
             other->ephemeral_key.data()) != 0) {
    return nullptr;
  }
  auto cipher = std::make_unique<Cipher>(sending, receiving);
  sodium_memzero(keys.data(), sizeof keys);
  return cipher;
}

Bytes Handshake::prove(const Identity& identity, Cipher& cipher) const {
  const Bytes message = message_to_sign(role_, identity.key);
  Proof proof{identity.key};
  crypto_sign_detached(proof.signature.data(), nullptr, message.data(), message.size(),
                       identity.secret.data());
  Bytes sealed;
  cipher.seal(Cipher::Lane::proof, layout_bytes(proof), sealed);
  return sealed;
}

std::optional<Digest> Handshake::check(ByteSpan sealed_proof, Cipher& cipher) const {
  Bytes plain;
  if (cipher.open(Cipher::Lane::proof, sealed_proof, plain) != Cipher::Verdict::fresh) return std::nullopt;
  const std::optional<Proof> proof = read_layout<Proof>(plain);
  if (!proof) return std::nullopt;
  const Bytes message = message_to_sign(role_ == Role::client ? Role::server : Role::client, proof->key);
  if (crypto_sign_verify_detached(proof->signature.data(), message.data(), message.size(),
                                  proof->key.data()) != 0) {
    return std::nullopt;
  }
  return proof->key;
}

// The signed message names the role, so that one side's signature cannot be reflected as the other's.
Bytes Handshake::message_to_sign(Role signer, const Digest& key) const {
  return concatenate(
      {bytes_of(signer == Role::client ? "sidelong client" : "sidelong server"), key, transcript_});
}

}  // namespace sidelong
