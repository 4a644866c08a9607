#include "server/run/tick_statistics.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sidelong {
namespace {

// Each doubling of the duration has this many buckets, and the first 64 microseconds have one each.
constexpr std::uint64_t buckets_a_doubling = 32;

std::size_t bucket_of(std::uint64_t microseconds) {
  const auto dropped_bits =
      static_cast<std::uint64_t>(std::bit_width(microseconds / (2 * buckets_a_doubling)));
  return dropped_bits * buckets_a_doubling + (microseconds >> dropped_bits);
}

Time longest_in(std::size_t bucket) {
  const std::uint64_t dropped_bits = std::max<std::uint64_t>(bucket / buckets_a_doubling, 1) - 1;
  return Time(((bucket - dropped_bits * buckets_a_doubling + 1) << dropped_bits) - 1);
}

}  // namespace

void TickStatistics::add(Time duration, bool is_late) {
  ++buckets_[std::min(bucket_of(duration.count()), buckets_.size() - 1)];
  ++ticks_;
  if (is_late) ++late_ticks_;
  total_ += duration;
}

Time TickStatistics::quantile(double fraction) const {
  const auto wanted = static_cast<std::uint64_t>(std::ceil(fraction * static_cast<double>(ticks_)));
  std::size_t bucket = 0;
  for (std::uint64_t seen = buckets_[0]; seen < wanted && bucket + 1 < buckets_.size();)
    seen += buckets_[++bucket];
  return longest_in(bucket);
}

}  // namespace sidelong
