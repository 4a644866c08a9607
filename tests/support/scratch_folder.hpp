#pragma once

#include <filesystem>
#include <random>
#include <string>

#include "shared/base/error.hpp"
#include "shared/os/files.hpp"

namespace sidelong {

// A temporary folder that is removed with the object.
class ScratchFolder {
 public:
  ScratchFolder() {
    std::random_device random;
    path_ = std::filesystem::temp_directory_path() / fmt::format("sidelong-{:08x}", random());
    if (!create_directory(path_)) throw Error("cannot make {}", path_.string());
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

  std::filesystem::path write(const std::string& name, std::string_view content) const {
    write_file(path_ / name, bytes_of(content));
    return path_ / name;
  }

 private:
  std::filesystem::path path_;
};

}  // namespace sidelong
