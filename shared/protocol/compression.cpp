#include "shared/protocol/compression.hpp"

#include <zstd.h>

#include "shared/protocol/bits.hpp"

namespace sidelong {

Bytes compress(ByteSpan content) {
  Bytes packed(ZSTD_compressBound(content.size()));
  const std::size_t size = ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), 3);
  if (ZSTD_isError(size)) throw Error("cannot compress: {}", ZSTD_getErrorName(size));
  return {packed.begin(), packed.begin() + static_cast<std::ptrdiff_t>(size)};
}

Bytes decompress(ByteSpan packed, std::size_t max_bytes) {
  // zstd's codes for "unknown" and "error" are the two largest values, so they fail here too.
  const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (size > max_bytes) throw Malformed("its compressed data is damaged or too large");
  Bytes content(size);
  if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) != size) {
    throw Malformed("its compressed data is damaged");
  }
  return content;
}

}  // namespace sidelong
