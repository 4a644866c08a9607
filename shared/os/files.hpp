#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "shared/base/bytes.hpp"
#include "shared/os/descriptor.hpp"

namespace sidelong {

// Reads the start of a file or a pipe. Throws Error.
Bytes read_up_to(const std::filesystem::path& path, std::size_t size);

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

// Differs after any save. It holds the inode, since a save by renaming can keep both the size and the time.
using FileStamp = std::array<std::int64_t, 4>;
FileStamp stamp_of(const std::filesystem::path& path);

// Creates the folder, and holds an exclusive lock on it for as long as the result lives. Throws CannotWrite.
Descriptor lock_folder(const std::filesystem::path& folder);

// Locks the file without waiting. The result is not open if somebody else holds the lock.
Descriptor try_lock_file(const std::filesystem::path& file);

}  // namespace sidelong
