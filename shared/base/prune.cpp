#include "shared/base/prune.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace sidelong {

std::vector<std::filesystem::path> newest_first(const std::filesystem::path& folder,
                                                std::string_view extension) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == extension)
      dated.emplace_back(entry.last_write_time(ignored), entry.path());
  }
  std::ranges::sort(dated, std::greater<>());
  std::vector<std::filesystem::path> files;
  files.reserve(dated.size());
  for (auto& [time, file] : dated) files.push_back(std::move(file));
  return files;
}

void prune(std::span<const std::filesystem::path> files, std::uintmax_t max_bytes, std::size_t max_files) {
  std::uintmax_t bytes = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(files[i], failure);
    bytes += failure ? 0 : size;
    if (i > 0 && (i >= max_files || bytes > max_bytes)) std::filesystem::remove(files[i], failure);
  }
}

}  // namespace sidelong
