#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Reads the files that one level is made from, lists them, and limits their total size.
class SourceFiles {
 public:
  explicit SourceFiles(std::vector<std::filesystem::path>& listed) : listed_(listed) {}

  // Reads a file and adds it to the list. Throws Error.
  Bytes read(const std::filesystem::path& path);

  // Returns the file that a map means by `path`, or an empty path. Windows and macOS ignore case and Unicode
  // normalisation in names, so a map made there may spell them differently. Throws Error if two files match.
  std::filesystem::path locate(const std::filesystem::path& path);

 private:
  using Names = std::multimap<std::string, std::string>;  // file names, keyed by their folded form

  const Names& names_in(const std::filesystem::path& folder);

  // The list includes missing and broken files, so that a watcher notices when they are fixed.
  std::vector<std::filesystem::path>& listed_;
  std::map<std::filesystem::path, Names> folders_;
  std::size_t bytes_ = 0;
};

}  // namespace sidelong
