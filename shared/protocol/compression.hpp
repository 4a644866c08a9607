#pragma once

#include "shared/base/bytes.hpp"

namespace sidelong {

Bytes compress(ByteSpan content);

// Throws Malformed if it is damaged, or before taking memory if it would be larger than `max_bytes`.
Bytes decompress(ByteSpan packed, std::size_t max_bytes);

}  // namespace sidelong
