#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

// Limits the size of a folder. Another process may be pruning too, so a missing file is no error.
namespace sidelong {

// Lists the folder's files with this extension. A missing folder gives an empty list.
std::vector<std::filesystem::path> newest_first(const std::filesystem::path& folder,
                                                std::string_view extension);

// Keeps the first file, and those after it for as long as both limits hold. Removes the rest.
void prune(std::span<const std::filesystem::path> files, std::uintmax_t max_bytes,
           std::size_t max_files = SIZE_MAX);

}  // namespace sidelong
