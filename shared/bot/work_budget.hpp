#pragma once

#include <algorithm>
#include <cstdint>

#include "shared/level/level.hpp"

namespace sidelong::search {

// Limits the search's work, which is counted, not timed, so that it repeats exactly. The unit is a step of
// the simulation on a level of one layer, and other work is charged in proportion to its cost.
class WorkBudget {
 public:
  // Grants more work. Overspending is paid off first, and unspent work is not saved up.
  void allow(std::int64_t steps) { limit_ = std::min(limit_, spent_) + steps * parts_per_step; }
  bool is_left() const { return spent_ < limit_; }
  std::int64_t spent() const { return spent_ / parts_per_step; }

  void spend_steps(const Level& level, std::int64_t steps) {
    spent_ += steps * (parts_per_step + parts_per_layer * (std::ssize(level.layers) - 1) +
                       (level.movers.empty() ? 0 : parts_for_movers));
  }
  void spend_cells(std::int64_t cells) { spent_ += cells * parts_per_cell; }
  // Charges for entries and nodes tested in a ThingIndex.
  void spend_index_tests(std::int64_t tests) { spent_ += tests * parts_per_step / index_tests_per_step; }
  // Charges for marks copied, compared or scanned.
  void spend_marks(std::size_t marks) {
    spent_ += static_cast<std::int64_t>(marks) * parts_per_step / marks_per_step;
  }

 private:
  static constexpr int parts_per_step = 8;
  static constexpr int parts_per_layer = 3;
  static constexpr int parts_for_movers = 8;
  static constexpr int parts_per_cell = 3;
  static constexpr int index_tests_per_step = 24;
  static constexpr int marks_per_step = 96;

  std::int64_t spent_ = 0;
  std::int64_t limit_ = 0;
};

enum class Progress : std::uint8_t { working, found, gave_up };

}  // namespace sidelong::search
