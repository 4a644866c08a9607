#include "client/settings/progress.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "shared/os/files.hpp"
#include "shared/toml/toml_reader.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_progress_bytes = 1 << 20;

const toml::table& as_table(const toml::node& node) {
  if (!node.is_table()) throw TomlError(node.source(), "expected a [table]");
  return *node.as_table();
}

LevelProgress parse_level_progress(const toml::node& entry) {
  LevelProgress level;
  TableReader reader(as_table(entry));
  reader.read("ticks", [&](const toml::node& node) { level.time = as_int(node, 0, never); });
  reader.read("treasures", [&](const toml::node& node) { level.treasures = as_int(node, 0, INT32_MAX); });
  reader.read("no_deaths", [&](const toml::node& node) { level.no_deaths = as_bool(node); });
  reader.refuse_unknown_keys();
  return level;
}

std::string format_progress(const std::map<std::string, LevelProgress>& levels) {
  toml::table entries;
  for (const auto& [name, level] : levels) {
    toml::table entry{{"treasures", level.treasures}, {"no_deaths", level.no_deaths}};
    if (level.time != never) entry.insert("ticks", level.time);
    entries.insert(name, std::move(entry));
  }
  std::ostringstream text;
  text << toml::table{{"version", ProgressFile::format_version}, {"levels", std::move(entries)}} << '\n';
  return text.str();
}

}  // namespace

ProgressFile::ProgressFile(std::filesystem::path path) : path_(std::move(path)) {
  try {
    merge_file();
  } catch (const Error& error) {
    problem_ = error.what();
  }
}

const LevelProgress* ProgressFile::find(const std::string& level) const {
  const auto found = levels_.find(level);
  return found == levels_.end() ? nullptr : &found->second;
}

void ProgressFile::add(const std::string& level, const LevelProgress& run) {
  merge(level, run);
  merge_file();  // another window may have saved since
  write_file(path_, bytes_of(format_progress(levels_)));
}

void ProgressFile::merge(const std::string& level, const LevelProgress& run) {
  LevelProgress& best = levels_[level];
  best = {std::min(best.time, run.time), std::max(best.treasures, run.treasures),
          best.no_deaths || run.no_deaths};
}

void ProgressFile::merge_file() {
  if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) return;
  try {
    const toml::table root = parse_toml(read_text_file(path_, max_progress_bytes));
    TableReader reader(root);
    reader.check_version("it", format_version);
    reader.read("levels", [&](const toml::node& levels) {
      for (const auto& [name, entry] : as_table(levels))
        merge(std::string(name.str()), parse_level_progress(entry));
    });
    reader.refuse_unknown_keys();
  } catch (const Error& error) {
    throw Error("cannot use {}: {}. The file is left as it is, and no progress is saved until that is mended",
                path_.string(), error.what());
  }
}

}  // namespace sidelong
