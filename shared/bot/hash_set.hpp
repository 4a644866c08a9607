#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace sidelong::search {

// A set of well-mixed hashes in one block of memory. Dropping a std::unordered_set as large would make a
// bot's tick late.
class HashSet {
 public:
  // Returns false if the hash was already in the set.
  bool insert(std::uint64_t hash) {
    if (2 * count_ >= slots_.size()) grow();
    std::uint64_t& slot = slot_for(hash | 1);
    if (slot != 0) return false;
    slot = hash | 1;
    ++count_;
    return true;
  }

 private:
  std::uint64_t& slot_for(std::uint64_t hash) {
    std::size_t index = hash >> 1;
    while (true) {
      std::uint64_t& slot = slots_[index++ & (slots_.size() - 1)];
      if (slot == 0 || slot == hash) return slot;
    }
  }

  void grow() {
    for (const std::uint64_t hash : std::exchange(slots_, std::vector<std::uint64_t>(4 * slots_.size()))) {
      if (hash != 0) slot_for(hash) = hash;
    }
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(512);
  std::size_t count_ = 0;
};

}  // namespace sidelong::search
