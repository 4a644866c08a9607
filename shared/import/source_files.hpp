#pragma once

#include <filesystem>
#include <vector>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Reads the files that one level is made from, lists them, and holds them to one limit together.
class SourceFiles {
 public:
  explicit SourceFiles(std::vector<std::filesystem::path>& listed) : listed_(listed) {}

  // Throws Error. The file is listed even then, so that a watcher sees it being mended.
  Bytes read(const std::filesystem::path& path);
  // Lists a file that is missing, so that a watcher sees it come.
  void note(const std::filesystem::path& path) { listed_.push_back(path); }

 private:
  std::vector<std::filesystem::path>& listed_;
  std::size_t bytes_ = 0;
};

}  // namespace sidelong
