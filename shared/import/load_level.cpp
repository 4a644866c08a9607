#include "shared/import/load_level.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/import/catalogue.hpp"
#include "shared/import/foreign_files.hpp"
#include "shared/import/grid_file.hpp"
#include "shared/import/tiled_checks.hpp"
#include "shared/import/tiled_level.hpp"
#include "shared/import/tiled_reader.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"
#include "shared/level/patrol.hpp"
#include "shared/os/files.hpp"
#include "shared/os/folders.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_message = 2000;
constexpr std::array<std::string_view, 6> level_extensions{".tmx", ".tmj", ".json", ".txt", ".csv", ".tsv"};

// Makes a title from a file name: "old-mill.txt" gives "Old mill".
std::string title_from(const fs::path& path) {
  std::string title = path.stem().string();
  std::ranges::replace_if(title, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
  return clean_text(title, limits::title_characters);
}

}  // namespace

// The user's own levels come first, so that none is hidden by one that a later release ships.
fs::path find_level(const fs::path& name, const fs::path& user_levels) {
  std::error_code failure;
  if (fs::is_regular_file(name, failure)) return name;
  std::vector<fs::path> known = levels_in(user_levels);
  std::ranges::copy(shipped_levels(), std::back_inserter(known));
  for (const fs::path& path : known) {
    if (path.stem() == name || path.filename() == name) return path;
  }
  const std::string wanted = folded(clean_input(name.string()));
  for (const fs::path& path : known) {
    for (const std::string& spelling : {path.stem().string(), path.filename().string(), title_from(path)}) {
      if (folded(clean_input(spelling)) == wanted) return path;
    }
  }
  std::vector<fs::path> tried;
  if (fs::path found = SourceFiles(tried).locate(name); !found.empty()) return found;
  if (name.has_parent_path()) return name;  // reading it will report what is wrong
  std::vector<std::string> names(known.size());
  std::ranges::transform(known, names.begin(), [](const fs::path& path) { return path.stem().string(); });
  throw Error("no such file or level: {}; give a path, or one of {}", in_quotes(name.string()),
              fmt::join(names, ", "));
}

namespace {

bool is_tiled(const fs::path& path, std::string_view text) {
  const std::string extension = lower_case(path.extension().string());
  const std::string_view start = WordReader(text, "").word();
  return extension == ".tmx" || extension == ".tmj" || extension == ".json" || start.starts_with("<?xml") ||
         start == "<map" || start == "{" || start.starts_with("{\"");
}

Level read_tiled(ByteSpan content, const fs::path& folder, SourceFiles& sources, LoadedLevel& loaded) {
  Warnings warnings;
  const tiled::Map map = tiled::read_map(content, folder, sources, warnings);
  const tiled::Area ground = tiled::ground_area(map);
  const tiled::LayerSpace space(map, ground, {});
  loaded.anchors = {space.point({}), space.point(map.parallax_origin)};
  Level level = tiled::level_from(map, ground, sources, warnings, loaded.thing_names);
  loaded.warnings = warnings.lines();
  loaded.outside = tiled::things_outside(level);
  return level;
}

void warn_if_unplayable(const Level& level, std::vector<std::string>& warnings) {
  if (level.spawns.empty()) return warnings.push_back(*why_unplayable(level, default_mode(level)));
  for (const ModeId mode : level.modes) {
    if (const std::optional<std::string> cause = why_unplayable(level, mode)) {
      warnings.push_back("in its modes, " + *cause);
    }
  }
}

}  // namespace

LoadedLevel load_level_file(const fs::path& path, RowOrder rows, std::vector<fs::path>& files) {
  SourceFiles sources(files);
  const Bytes content = sources.read(path);
  const std::string label = clean_text(path.string(), path.string().size());
  LoadedLevel loaded;
  try {
    Level level = is_tiled(path, text_of(content)) ? read_tiled(content, path.parent_path(), sources, loaded)
                                                   : read_grid(text_of(content), rows, loaded.warnings);
    if (level.title.empty()) level.title = title_from(path);
    plan_patrols(level);
    prepare_level(level);
    loaded.level = std::make_shared<const Level>(std::move(level));
  } catch (const Error& error) {
    // The message can quote file names from the map, so it is cleaned like any untrusted text.
    const std::string cause = describe_foreign_file(path, text_of(content)).value_or(error.what());
    throw Error("{}: {}", label, clean_text(cause, max_message));
  }
  warn_if_unplayable(*loaded.level, loaded.warnings);
  for (std::string& warning : loaded.warnings) warning = fmt::format("{}: {}", label, warning);
  loaded.files = files;
  return loaded;
}

LoadedLevel load_level(const fs::path& name, RowOrder rows, const fs::path& user_levels) {
  std::vector<fs::path> files;
  return load_level_file(find_level(name, user_levels), rows, files);
}

std::vector<fs::path> shipped_levels() {
  const fs::path folder = shipped_folder() / "levels";
  std::vector<fs::path> levels = levels_in(folder);
  if (levels.empty()) return levels;
  // Levels that order.list leaves out stay last, sorted by name.
  auto unplaced = levels.begin();
  for (const CatalogueSection& section : shipped_catalogue()) {
    for (const CatalogueEntry& entry : section.entries) {
      const auto found = std::find(unplaced, levels.end(), entry.file);
      if (found != levels.end()) std::rotate(unplaced++, found, found + 1);
    }
  }
  return levels;
}

std::vector<fs::path> levels_in(const fs::path& folder) {
  std::vector<fs::path> levels;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    const std::string extension = lower_case(entry.path().extension().string());
    const bool is_hidden = entry.path().filename().string().starts_with('.');
    if (!is_hidden && std::ranges::count(level_extensions, extension) > 0 && entry.is_regular_file(failure)) {
      levels.push_back(entry.path());
    }
  }
  std::ranges::sort(levels);
  return levels;
}

}  // namespace sidelong
