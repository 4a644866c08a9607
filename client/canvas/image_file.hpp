#pragma once

#include <optional>

#include "client/canvas/scene.hpp"
#include "shared/base/bytes.hpp"

namespace sidelong {

// Decodes an image file. Returns nothing if it is damaged or is not of `claimed_size`, which is checked
// before allocating. Pixels of `transparent_rgb`, unless that is negative, become transparent.
std::optional<Image> decode_image(ByteSpan file, Cell claimed_size, std::int32_t transparent_rgb = -1);

Bytes encode_png(Image image);

}  // namespace sidelong
