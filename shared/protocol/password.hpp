#pragma once

#include <filesystem>
#include <string>

namespace sidelong {

// Returns the one line that a --password-file holds, through clean_text. Throws Error.
// No-break spaces around it stay, since a 0.1.0 server with the same file expects them. Compare passwords
// through trim_blanks.
std::string read_password(const std::filesystem::path& file);

}  // namespace sidelong
