#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "shared/base/bytes.hpp"
#include "shared/base/descriptor.hpp"

// The small text files that hold keys and tokens. Each begins with the words `sidelong-KIND FORMAT`.
// Whatever fails throws Error, and leaves the file as it was.
namespace sidelong {

// The words after those two.
std::vector<std::string> read_key_file(const std::filesystem::path& file, std::string_view kind);
// For its owner's eyes only.
void write_key_file(const std::filesystem::path& file, std::string_view kind, std::string_view lines);

// The secret in the file, which is made with a random one if there is none.
Digest load_secret(const std::filesystem::path& file, std::string_view kind);

// Makes the folder, and keeps out all others who lock it for as long as the result lives.
Descriptor lock_folder(const std::filesystem::path& folder);

}  // namespace sidelong
