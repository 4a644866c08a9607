#include "shared/import/source_files.hpp"

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/level/limits.hpp"

namespace sidelong {

Bytes SourceFiles::read(const std::filesystem::path& path) {
  listed_.push_back(path);
  std::error_code failure;  // read_file names the cause
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (!failure && bytes_ > 0 && bytes_ + size > limits::level_bytes) {
    throw Error("with {}, the level's files are over the limit of {} MiB", path.string(),
                limits::level_bytes >> 20);
  }
  Bytes content = read_file(path, limits::level_bytes);
  bytes_ += content.size();
  return content;
}

}  // namespace sidelong
