#pragma once

#include <filesystem>

#include "shared/base/bytes.hpp"
#include "shared/math/vec.hpp"

namespace sidelong {

// Reads an image file's size from its header. Returns 0 x 0 if there is no such image.
Cell image_size_at(const std::filesystem::path& path);

// Returns whether an image, whose header is good and within the limits, is cut short or cannot be decoded.
bool is_damaged_image(ByteSpan file);

}  // namespace sidelong
