#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "shared/base/error.hpp"
#include "shared/os/files.hpp"

namespace sidelong {

// A temporary folder that is removed with the object.
class ScratchFolder {
 public:
  ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "sidelong-XXXXXX";
    if (!mkdtemp(name.data())) throw Error("cannot make {}", name);
    path_ = name;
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
