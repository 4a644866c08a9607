#include "shared/level/thing_index.hpp"

#include <utility>

namespace sidelong {

ThingIndex::ThingIndex(const std::vector<Thing>& things, std::size_t layer) {
  constexpr int max_buckets = 32;
  for (ThingId id = 0; id < things.size(); ++id) {
    if (things[id].layer != layer) continue;
    const Box reach = reach_of(things[id].motion, things[id].box);
    const Cell low = bucket_of(reach.low);
    const Cell high = bucket_of(reach.high);
    if ((high.x - low.x + 1) * (high.y - low.y + 1) > max_buckets) {
      sprawling_.push_back({0, id, reach});
      continue;
    }
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) entries_.push_back({key_of({x, y}), id, reach});
    }
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.key, entry.thing); });
}

}  // namespace sidelong
