#include "shared/os/folders.hpp"

#include "shared/os/process.hpp"

namespace sidelong {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
  const std::filesystem::path chosen = path_in_environment(variable);
  return (chosen.is_absolute() ? chosen : home_folder() / under_home) / "sidelong";
}

}  // namespace

std::filesystem::path home_folder() { return path_in_environment("HOME"); }

Folders usual_folders() {
  return {.config = xdg_folder("XDG_CONFIG_HOME", ".config"),
          .data = xdg_folder("XDG_DATA_HOME", ".local/share"),
          .cache = xdg_folder("XDG_CACHE_HOME", ".cache")};
}

std::filesystem::path shipped_folder() {
  return program_path().parent_path().parent_path() / "share" / "sidelong";
}

std::string command_for(const std::string& program) {
  const std::filesystem::path folder = program_path().parent_path().parent_path() / "bin";
  const std::string listed = fmt::format(":{}:", path_in_environment("PATH").string());
  const bool is_on_path = listed.find(fmt::format(":{}:", folder.string())) != std::string::npos;
  return is_on_path ? program : (folder / program).string();
}

}  // namespace sidelong
