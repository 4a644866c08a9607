#include "shared/import/source_files.hpp"

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/level/limits.hpp"
#include "shared/os/files.hpp"

namespace sidelong {

Bytes SourceFiles::read(const std::filesystem::path& path) {
  listed_.push_back(path);
  std::error_code failure;  // ignored, since read_file reports the cause
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (!failure && bytes_ > 0 && bytes_ + size > limits::level_bytes) {
    throw Error("with {}, the level's files are over the limit of {} MiB", path.string(),
                limits::level_bytes >> 20);
  }
  Bytes content = read_file(path, limits::level_bytes);
  bytes_ += content.size();
  return content;
}

const SourceFiles::Names& SourceFiles::names_in(const std::filesystem::path& folder) {
  const auto [entry, is_new] = folders_.try_emplace(folder);
  if (!is_new) return entry->second;
  std::error_code failure;  // ignored: a folder that cannot be read has no names
  for (const auto& file : std::filesystem::directory_iterator(folder.empty() ? "." : folder, failure)) {
    const std::string name = file.path().filename().string();
    entry->second.emplace(folded(name), name);
  }
  return entry->second;
}

std::filesystem::path SourceFiles::locate(const std::filesystem::path& path) {
  // The start of a path on a Windows share does not exist by itself.
  if (std::error_code failure; std::filesystem::exists(path, failure)) return path;
  std::filesystem::path found = path.root_path();
  for (const std::filesystem::path& part : path.relative_path()) {
    if (std::error_code failure; std::filesystem::exists(found / part, failure)) {
      found /= part;
      continue;
    }
    const auto [first, last] = names_in(found).equal_range(folded(part.string()));
    if (first != last && std::next(first) == last) {
      found /= first->second;
      continue;
    }
    listed_.push_back(path);
    if (first == last) return {};
    throw Error("{} could be {} or {}; rename one of them", (found / part).string(), in_quotes(first->second),
                in_quotes(std::next(first)->second));
  }
  return found;
}

}  // namespace sidelong
