#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "shared/base/bytes.hpp"
#include "shared/base/error.hpp"

namespace sidelong {

// Thrown when data from the network or a file breaks its format.
class Malformed : public Error {
 public:
  explicit Malformed(const char* what) : Error("{}", what) {}
};

// Maps small magnitudes of either sign to small unsigned numbers.
constexpr std::uint32_t zigzag(std::int32_t value) {
  return (static_cast<std::uint32_t>(value) << 1) ^ static_cast<std::uint32_t>(value >> 31);
}
constexpr std::int32_t unzigzag(std::uint32_t code) {
  return static_cast<std::int32_t>((code >> 1) ^ (0 - (code & 1)));
}

// BitWriter and BitReader have the same calls, taking references, so that one function describes a format
// for both. Bits go least significant first.
class BitWriter {
 public:
  static constexpr bool reads = false;

  // Replaces the content of `out`, keeping its capacity.
  explicit BitWriter(Bytes& out) : out_(out) { out_.clear(); }

  // `count` is at most 32.
  void bits(std::uint32_t value, int count) {
    pending_ |= (value & ((std::uint64_t{1} << count) - 1)) << pending_count_;
    pending_count_ += count;
    if (pending_count_ >= 32) write_pending(4);
  }

  bool flag(bool value) {
    bits(value, 1);
    return value;
  }

  // Exp-Golomb: values below 2^order take order + 1 bits, and each doubling two more.
  void number(std::uint32_t value, int order) {
    const std::uint64_t shifted = value + (std::uint64_t{1} << order);
    const int width = static_cast<int>(std::bit_width(shifted)) - 1;
    const int zeros = width - order;
    if (width < 16) return bits(static_cast<std::uint32_t>(shifted << 1 | 1) << zeros, zeros + 1 + width);
    bits(0, zeros);
    bits(1, 1);
    bits(static_cast<std::uint32_t>(shifted), width);
  }

  // Writes bytes, starting at the next whole byte.
  void bytes(ByteSpan content) {
    finish();
    out_.insert(out_.end(), content.begin(), content.end());
  }

  // Flushes the pending bits. `out` may be incomplete before this.
  void finish() { write_pending((pending_count_ + 7) / 8); }

 private:
  // Out of line, so that `bits` is small enough to inline everywhere.
  [[gnu::noinline]] void write_pending(int bytes) {
    for (int i = 0; i < bytes; ++i, pending_ >>= 8) out_.push_back(static_cast<std::uint8_t>(pending_));
    pending_count_ = std::max(pending_count_ - 8 * bytes, 0);
  }

  Bytes& out_;
  std::uint64_t pending_ = 0;
  int pending_count_ = 0;
};

// Reads what a BitWriter wrote. Throws Malformed past the end.
class BitReader {
 public:
  static constexpr bool reads = true;

  explicit BitReader(ByteSpan in) : in_(in) {}

  void bits(std::uint32_t& value, int count) {
    if (count > pending_count_) refill(count);
    value = static_cast<std::uint32_t>(pending_ & ((std::uint64_t{1} << count) - 1));
    pending_ >>= count;
    pending_count_ -= count;
  }

  // The argument is what a writer would write.
  bool flag(bool /*value*/) {
    std::uint32_t bit = 0;
    bits(bit, 1);
    return bit != 0;
  }

  void number(std::uint32_t& value, int order) {
    if (pending_count_ <= 32) refill(1);
    const int zeros = std::countr_zero(pending_);
    if (zeros >= pending_count_) throw Malformed("it ends too soon");
    if (zeros + order > 32) throw Malformed("a number is too large");
    pending_ >>= zeros + 1;
    pending_count_ -= zeros + 1;
    bits(value, zeros + order);
    value += static_cast<std::uint32_t>((std::uint64_t{1} << (zeros + order)) - (std::uint64_t{1} << order));
  }

  ByteSpan bytes(std::size_t count) {
    next_ -= pending_count_ / 8;
    pending_ = 0;
    pending_count_ = 0;
    if (count > in_.size() - next_) throw Malformed("it ends too soon");
    next_ += count;
    return in_.subspan(next_ - count, count);
  }

  std::size_t bits_left() const { return (in_.size() - next_) * 8 + pending_count_; }

 private:
  [[gnu::noinline]] void refill(int needed) {
    for (; pending_count_ <= 48 && next_ < in_.size(); pending_count_ += 8) {
      pending_ |= std::uint64_t{in_[next_++]} << pending_count_;
    }
    if (needed > pending_count_) throw Malformed("it ends too soon");
  }

  ByteSpan in_;
  std::size_t next_ = 0;
  std::uint64_t pending_ = 0;
  int pending_count_ = 0;
};

}  // namespace sidelong
