#include "client/settings/settings.hpp"

#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/write_failures.hpp"
#include "shared/os/files.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_settings_bytes = 1 << 20;

std::optional<std::string> text_if_any(const std::filesystem::path& path) {
  std::error_code ignored;  // writing fails too, and names the cause
  if (!std::filesystem::exists(path, ignored)) return std::nullopt;
  return read_text_file(path, max_settings_bytes);
}

std::string as_problem(const Error& error) {
  return fmt::format("{}. The file is left as it is, and no settings are saved until that is mended",
                     error.what());
}

}  // namespace

void Settings::remember_address(const std::string& address) {
  std::vector<std::string> addresses{address};
  for (const std::string& older : recent_addresses) {
    if (older != address && addresses.size() < max_recent_addresses) addresses.push_back(older);
  }
  recent_addresses = std::move(addresses);
}

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
  try {
    settings_ = saved_ = parsed(text_if_any(path_).value_or(""));
  } catch (const Error& error) {
    problem_ = as_problem(error);
  }
}

void SettingsFile::save() {
  if (settings_ == saved_) return;
  try {
    // The file is read again, since a person, another window or a newer version may have changed it.
    std::optional<std::string> text = text_if_any(path_);
    if (text) parsed(*text);
    text = text ? edit_settings(*text, saved_, settings_) : format_settings(settings_);
    parsed(*text);  // their change and ours may give one key to two actions
    write_file(path_, bytes_of(*text));
    saved_ = settings_;
    problem_.reset();
  } catch (const CannotWrite&) {
    throw;  // the file itself is sound, and the caller warns once of all failures to write
  } catch (const Error& error) {
    if (std::exchange(problem_, as_problem(error)) != as_problem(error)) throw Error("{}", *problem_);
  }
}

Settings SettingsFile::parsed(const std::string& text) const {
  try {
    return parse_settings(text);
  } catch (const Error& error) {
    throw Error("cannot use {}: {}", path_.string(), error.what());
  }
}

}  // namespace sidelong
