#pragma once

#include <filesystem>
#include <string>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Throws Error if the file cannot be read, or before reading if it is larger than `max_bytes`. Pipes and
// devices are refused, so a path that a level or an admin names cannot hold up a tick for ever.
Bytes read_file(const std::filesystem::path& path, std::size_t max_bytes);

// Reads a text file or a pipe, and drops its byte-order mark. Throws Error, also if it is not UTF-8.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

enum class Readers { anyone, owner };

// Replaces the file whole or not at all, making its folder if needed. A link stays a link, and with
// Readers::anyone a file keeps its permissions. Pipes and devices are simply written to. Throws CannotWrite.
void write_file(const std::filesystem::path& path, ByteSpan content, Readers readers = Readers::anyone);

// Whether write_file would replace stored content: false for an empty file, a pipe or a device.
bool would_overwrite(const std::filesystem::path& path);

}  // namespace sidelong
