#pragma once

#include <functional>
#include <memory>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Takes a packet for the layer above or below.
using PacketSink = std::function<void(ByteSpan)>;

template <auto Release>
struct Releaser {
  void operator()(auto* handle) const { Release(handle); }
};

// Owns an object of a C library.
template <typename T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

}  // namespace sidelong
