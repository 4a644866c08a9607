#pragma once

#include <filesystem>
#include <memory>

#include "shared/base/write_failures.hpp"

namespace sidelong {

// Where a user's files live. The folders are made when something is first written to them.
struct Folders {
  std::filesystem::path config;  // settings
  std::filesystem::path data;    // keys, records, replays and the user's own levels
  std::filesystem::path cache;   // downloaded levels
  std::shared_ptr<WriteFailures> write_failures = std::make_shared<WriteFailures>();  // shared by copies

  std::filesystem::path levels() const { return data / "levels"; }
  std::filesystem::path replays() const { return data / "replays"; }
};

std::filesystem::path home_folder();

// Returns the XDG folders, or folders under `data_dir` if it is not empty.
Folders user_folders(const std::filesystem::path& data_dir);

// Returns the folder of the levels and fonts that come with the running program.
std::filesystem::path shipped_folder();

}  // namespace sidelong
