#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Reads the files that one level is made from, lists them, and holds them to one limit together.
class SourceFiles {
 public:
  explicit SourceFiles(std::vector<std::filesystem::path>& listed) : listed_(listed) {}

  // Throws Error.
  Bytes read(const std::filesystem::path& path);

  // The file that a map means by `path`, or an empty path. Windows and macOS ignore case and the form of
  // accents in names, so a map from there may spell them otherwise. Throws Error if two files fit.
  std::filesystem::path locate(const std::filesystem::path& path);

 private:
  using Names = std::multimap<std::string, std::string>;  // by their folded form

  const Names& names_in(const std::filesystem::path& folder);

  // Those that are missing or broken too, so that a watcher sees them being mended.
  std::vector<std::filesystem::path>& listed_;
  std::map<std::filesystem::path, Names> folders_;
  std::size_t bytes_ = 0;
};

}  // namespace sidelong
