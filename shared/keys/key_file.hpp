#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "shared/base/bytes.hpp"

// The small text files that hold keys and tokens. Each begins with the words `sidelong-KIND FORMAT`.
// On failure these functions throw Error, and leave the file as it was.
namespace sidelong {

// Returns the words that follow the header.
std::vector<std::string> read_key_file(const std::filesystem::path& file, std::string_view kind);
// Writes the header and the lines, with mode 0600.
void write_key_file(const std::filesystem::path& file, std::string_view kind, std::string_view lines);

// Returns the secret in the file. A missing file is created with a random secret.
Digest load_secret(const std::filesystem::path& file, std::string_view kind);

}  // namespace sidelong
