#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "shared/net/transport.hpp"

namespace sidelong {

// A map by peer for the lookup that every message needs. It is two sorted arrays, which stay in the cache
// where a hash table's nodes do not. Setting or erasing an entry moves the others.
template <typename Value>
class PeerMap {
 public:
  const Value* find(PeerId peer) const {
    const std::size_t index = index_of(peer);
    return index < peers_.size() && peers_[index] == peer ? &values_[index] : nullptr;
  }

  void set(PeerId peer, Value value) {
    erase(peer);
    const std::size_t index = index_of(peer);
    peers_.insert(peers_.begin() + index, peer);
    values_.insert(values_.begin() + index, std::move(value));
  }

  // Returns whether the peer was there.
  bool erase(PeerId peer) {
    if (!find(peer)) return false;
    const std::size_t index = index_of(peer);
    peers_.erase(peers_.begin() + index);
    values_.erase(values_.begin() + index);
    return true;
  }

  const std::vector<Value>& values() const { return values_; }

 private:
  std::size_t index_of(PeerId peer) const { return std::ranges::lower_bound(peers_, peer) - peers_.begin(); }

  std::vector<PeerId> peers_;
  std::vector<Value> values_;
};

}  // namespace sidelong
