#pragma once

#include <functional>

#include "shared/base/bytes.hpp"
#include "shared/base/owned.hpp"

namespace sidelong {

// Takes a packet for the layer above or below.
using PacketSink = std::function<void(ByteSpan)>;

}  // namespace sidelong
