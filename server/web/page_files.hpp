#pragma once

#include <filesystem>

#include "server/http/http.hpp"

namespace sidelong {

bool has_page(const std::filesystem::path& folder);

// The page's files, read once. So no request touches the disk, and the page stays the one that suits this
// server even if its folder is upgraded.
class PageFiles {
 public:
  // Throws Error.
  explicit PageFiles(const std::filesystem::path& folder);

  HttpResponse answer(const HttpRequest& request);

 private:
  struct File {
    HttpResponse plain;
    std::shared_ptr<const std::string> gzipped;  // made when it is first asked for
  };

  std::map<std::string, File> by_path_;
};

}  // namespace sidelong
