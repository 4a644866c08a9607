#include "shared/os/folders.hpp"

#include <cstdlib>

namespace sidelong {

std::filesystem::path path_in_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value ? value : "";
}

Folders user_folders(const std::filesystem::path& data_dir) {
  if (data_dir.empty()) return usual_folders();
  if (std::error_code ignored; is_regular_file(data_dir, ignored))
    throw Error("--data-dir: {} is a file; name a folder", data_dir.string());
  return {.config = data_dir, .data = data_dir, .cache = data_dir / "cache"};
}

}  // namespace sidelong
