#pragma once

#include <filesystem>
#include <string>

namespace sidelong {

// The first line, without the spaces round it. The file may be a pipe. Throws Error.
std::string read_password(const std::filesystem::path& file);

// The same for a password that stands in another file, which `where` names.
std::string checked_password(std::string_view line, const std::string& where);

}  // namespace sidelong
