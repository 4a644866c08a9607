#include "shared/os/folders.hpp"

#include "shared/os/process.hpp"

namespace sidelong {

std::filesystem::path home_folder() { return path_in_environment("USERPROFILE"); }

Folders usual_folders() {
  const std::filesystem::path roaming = path_in_environment("APPDATA") / "Sidelong";
  return {.config = roaming, .data = roaming, .cache = path_in_environment("LOCALAPPDATA") / "Sidelong"};
}

std::filesystem::path shipped_folder() { return program_path().parent_path(); }

std::string command_for(const std::string& program) {
  return (shipped_folder() / (program + ".exe")).generic_string();
}

}  // namespace sidelong
