#include "shared/os/folders.hpp"

#include <cstdlib>

#include "shared/os/process.hpp"

namespace sidelong {
namespace {

std::filesystem::path from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value ? value : "";
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const std::filesystem::path chosen = from_environment(variable);
  return (chosen.is_absolute() ? chosen : home_folder() / under_home) / "sidelong";
}

}  // namespace

std::filesystem::path home_folder() { return from_environment("HOME"); }

Folders user_folders(const std::filesystem::path& data_dir) {
  if (std::error_code ignored; is_regular_file(data_dir, ignored))
    throw Error("--data-dir: {} is a file; name a folder", data_dir.string());
  if (!data_dir.empty()) return {.config = data_dir, .data = data_dir, .cache = data_dir / "cache"};
  return {.config = xdg_folder("XDG_CONFIG_HOME", ".config"),
          .data = xdg_folder("XDG_DATA_HOME", ".local/share"),
          .cache = xdg_folder("XDG_CACHE_HOME", ".cache")};
}

std::filesystem::path shipped_folder() {
  return program_path().parent_path().parent_path() / "share" / "sidelong";
}

}  // namespace sidelong
