#pragma once

#include <optional>

#include "client/canvas/scene.hpp"
#include "shared/base/bytes.hpp"

namespace sidelong {

// Nothing if the file is damaged or is not of the size claimed, which is checked before memory is taken.
// Pixels of `transparent_rgb`, unless that is negative, come out clear.
std::optional<Image> decode_image(ByteSpan file, Cell claimed_size, std::int32_t transparent_rgb = -1);

Bytes encode_png(Image image);

}  // namespace sidelong
