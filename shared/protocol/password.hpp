#pragma once

#include <filesystem>
#include <string>

namespace sidelong {

// The one line that a --password-file holds, with no byte-order mark, line end or spaces around it.
// Throws Error.
std::string read_password(const std::filesystem::path& file);

}  // namespace sidelong
