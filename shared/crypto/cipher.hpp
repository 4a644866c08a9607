#pragma once

#include <optional>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Encrypts (seals) and decrypts (opens) one connection's messages with ChaCha20-Poly1305. Each direction has
// its own key. The nonce is a lane and that lane's counter, of which only the low 16 bits are sent.
class Cipher {
 public:
  // A lane is a stream of messages with its own counter. The first three match Channel.
  enum class Lane : std::uint8_t { reliable, unreliable, bulk, proof, goodbye };
  enum class Verdict { fresh, fresh_after_gap, dropped };

  static constexpr std::size_t overhead_bytes = 18;
  // How far behind the newest message an older one may arrive.
  static constexpr std::uint64_t replay_window = 64;

  Cipher(const Digest& sending_key, const Digest& receiving_key);
  Cipher(const Cipher&) = delete;
  Cipher& operator=(const Cipher&) = delete;
  ~Cipher();

  // `seal` and `open` overwrite their last argument, so that one buffer serves every message.
  void seal(Lane lane, ByteSpan plain, Bytes& sealed);
  // Drops what is forged, changed, replayed or too old.
  Verdict open(Lane lane, ByteSpan sealed, Bytes& plain);

 private:
  struct Counters {
    std::uint64_t next_to_send = 0;
    std::uint64_t next_expected = 0;
    std::uint64_t seen = 0;  // bit n is for the counter next_expected − 1 − n
  };

  Digest sending_key_;
  Digest receiving_key_;
  std::array<Counters, 5> lanes_;
};

}  // namespace sidelong
