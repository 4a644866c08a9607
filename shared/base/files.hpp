#pragma once

#include <filesystem>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Throws Error if the file cannot be read, or before reading if it is larger than `max_bytes`.
Bytes read_file(const std::filesystem::path& path, std::size_t max_bytes);

enum class Readers { anyone, owner };

// Replaces the file whole or not at all, making its folder if needed. Throws Error.
void write_file(const std::filesystem::path& path, ByteSpan content, Readers readers = Readers::anyone);

}  // namespace sidelong
