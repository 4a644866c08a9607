#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

// For folders that must not grow for ever. Another process may be pruning too, so a file that has gone is
// no error.
namespace sidelong {

// The folder's files with this extension; none if there is no such folder.
std::vector<std::filesystem::path> newest_first(const std::filesystem::path& folder,
                                                std::string_view extension);

// Keeps the first file, and those after it for as long as both limits hold. Removes the rest.
void prune(std::span<const std::filesystem::path> files, std::uintmax_t max_bytes,
           std::size_t max_files = SIZE_MAX);

}  // namespace sidelong
