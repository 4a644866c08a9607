#include "shared/crypto/cipher.hpp"

#include <sodium.h>

#include "shared/net/fixed_layout.hpp"

namespace sidelong {
namespace {

using ShortCounter = BigEndian<std::uint16_t>;

struct Nonce {
  BigEndian<std::uint32_t> lane;
  BigEndian<std::uint64_t> counter;
};

static_assert(sizeof(Nonce) == crypto_aead_chacha20poly1305_ietf_NPUBBYTES);
static_assert(Cipher::overhead_bytes == sizeof(ShortCounter) + crypto_aead_chacha20poly1305_ietf_ABYTES);

}  // namespace

Cipher::Cipher(const Digest& sending_key, const Digest& receiving_key)
    : sending_key_(sending_key), receiving_key_(receiving_key) {}

Cipher::~Cipher() {
  sodium_memzero(sending_key_.data(), sending_key_.size());
  sodium_memzero(receiving_key_.data(), receiving_key_.size());
}

void Cipher::seal(Lane lane, ByteSpan plain, Bytes& sealed) {
  const std::uint64_t counter = lanes_[static_cast<std::size_t>(lane)].next_to_send++;
  const Nonce nonce{static_cast<std::uint32_t>(lane), counter};
  sealed.resize(plain.size() + overhead_bytes);
  std::ranges::copy(ShortCounter(static_cast<std::uint16_t>(counter)).bytes, sealed.begin());
  crypto_aead_chacha20poly1305_ietf_encrypt(&sealed[sizeof(ShortCounter)], nullptr, plain.data(),
                                            plain.size(), nullptr, 0, nullptr, layout_bytes(nonce).data(),
                                            sending_key_.data());
}

Cipher::Verdict Cipher::open(Lane lane, ByteSpan sealed, Bytes& plain) {
  if (sealed.size() < overhead_bytes) return Verdict::dropped;
  Counters& counters = lanes_[static_cast<std::size_t>(lane)];
  // Expands the 16 bits to the counter nearest the expected one. A wrong guess fails authentication.
  const auto ahead = static_cast<std::int16_t>(*read_layout<ShortCounter>(sealed) - counters.next_expected);
  const auto behind_newest = static_cast<std::uint64_t>(-1 - ahead);
  if (ahead < 0 && (behind_newest >= replay_window || (counters.seen >> behind_newest & 1)))
    return Verdict::dropped;

  const Nonce nonce{static_cast<std::uint32_t>(lane), counters.next_expected + ahead};
  const ByteSpan body = sealed.subspan(sizeof(ShortCounter));
  plain.resize(sealed.size() - overhead_bytes);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, body.data(), body.size(),
                                                nullptr, 0, layout_bytes(nonce).data(),
                                                receiving_key_.data()) != 0) {
    return Verdict::dropped;
  }

  if (ahead < 0) {
    counters.seen |= std::uint64_t{1} << behind_newest;
    return Verdict::fresh;
  }
  const std::uint64_t step = ahead + 1;
  counters.seen = (step < replay_window ? counters.seen << step : 0) | 1;
  counters.next_expected += step;
  return ahead == 0 ? Verdict::fresh : Verdict::fresh_after_gap;
}

}  // namespace sidelong
