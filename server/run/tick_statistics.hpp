#pragma once

#include <array>
#include <cstdint>

#include "shared/base/time.hpp"

namespace sidelong {

// A histogram of tick durations, in a fixed amount of memory however long the server runs.
class TickStatistics {
 public:
  // A tick is late if it ends after the next one is due.
  void add(Time duration, bool is_late);

  std::uint64_t ticks() const { return ticks_; }
  std::uint64_t late_ticks() const { return late_ticks_; }
  Time total() const { return total_; }
  // Returns the duration that this fraction of ticks stayed within, too high by at most 1/32. Zero with no
  // ticks.
  Time quantile(double fraction) const;

 private:
  std::array<std::uint64_t, 768> buckets_{};
  std::uint64_t ticks_ = 0;
  std::uint64_t late_ticks_ = 0;
  Time total_{};
};

}  // namespace sidelong
