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

// Returns an empty path if the variable is not set.
std::filesystem::path path_in_environment(const char* variable);

std::filesystem::path home_folder();

// Returns the XDG folders, or Windows' application data folders.
Folders usual_folders();

// Returns the usual folders, or folders under `data_dir` if it is not empty.
Folders user_folders(const std::filesystem::path& data_dir);

// Returns the folder of the levels and fonts that come with the running program.
std::filesystem::path shipped_folder();

// Returns the command that starts another of our programs. It is the bare name where that will do.
std::string command_for(const std::string& program);

}  // namespace sidelong
