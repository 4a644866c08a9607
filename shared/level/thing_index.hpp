#pragma once

#include <algorithm>
#include <vector>

#include "shared/level/thing.hpp"

namespace sidelong {

// Finds the things near a place, so that a tick or a frame costs the same in a level of any size.
class ThingIndex {
 public:
  ThingIndex() = default;
  ThingIndex(const std::vector<Thing>& things, std::size_t layer);

  bool empty() const { return entries_.empty() && sprawling_.empty(); }

  // Calls `visit(ThingId)` once for each thing that ever overlaps `area`.
  void for_each_near(const Box& area, auto&& visit) const {
    for (const Entry& entry : sprawling_) {
      if (entry.reach.overlaps(area)) visit(entry.thing);
    }
    const Cell low = bucket_of(area.low);
    const Cell high = bucket_of(area.high);
    for (int row = low.y; row <= high.y; ++row) {
      auto entry = std::ranges::lower_bound(entries_, key_of({low.x, row}), {}, &Entry::key);
      for (; entry != entries_.end() && entry->key <= key_of({high.x, row}); ++entry) {
        const Cell first = bucket_of(entry->reach.low);
        const Cell first_shared{std::max(first.x, low.x), std::max(first.y, low.y)};
        if (entry->key == key_of(first_shared) && entry->reach.overlaps(area)) visit(entry->thing);
      }
    }
  }

  bool operator==(const ThingIndex&) const = default;

 private:
  struct Entry {
    int key = 0;
    ThingId thing = 0;
    Box reach;

    bool operator==(const Entry&) const = default;
  };

  static Cell bucket_of(FixedVec point) { return {point.x.floor() >> 3, point.y.floor() >> 3}; }
  static int key_of(Cell bucket) { return bucket.y * 16384 + bucket.x; }

  std::vector<Entry> entries_;    // one for each bucket that a thing reaches, by key
  std::vector<Entry> sprawling_;  // things that would fill too many buckets
};

}  // namespace sidelong
