#include "shared/import/load_level.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/folders.hpp"
#include "shared/base/text.hpp"
#include "shared/import/grid_file.hpp"
#include "shared/import/tiled_level.hpp"
#include "shared/import/tiled_reader.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"
#include "shared/level/patrol.hpp"

namespace sidelong {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_message = 2000;
constexpr std::array<std::string_view, 5> level_extensions{".tmx", ".tmj", ".json", ".txt", ".csv"};

fs::path find_level(const std::string& name, const fs::path& user_levels) {
  std::error_code failure;
  if (fs::is_regular_file(name, failure)) return name;
  const std::vector<fs::path> shipped = shipped_levels();
  for (const std::vector<fs::path>& shelf : {shipped, levels_in(user_levels)}) {
    for (const fs::path& path : shelf) {
      if (path.stem() == name || path.filename() == name) return path;
    }
  }
  if (fs::exists(name, failure) || fs::path(name).has_parent_path()) return name;  // reading names the cause
  std::vector<std::string> names(shipped.size());
  std::ranges::transform(shipped, names.begin(), [](const fs::path& path) { return path.stem().string(); });
  throw Error("no such file or level: {}; give a path, or one of {}", in_quotes(name),
              fmt::join(names, ", "));
}

// "old-mill.txt" gives "Old mill".
std::string title_from(const fs::path& path) {
  std::string title = path.stem();
  std::ranges::replace_if(title, [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  if (!title.empty()) title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
  return clean_text(title, limits::title_characters);
}

bool is_tiled(const fs::path& path, std::string_view text) {
  const std::string extension = lower_case(path.extension().string());
  const std::string_view start = WordReader(text, "").word();
  return extension == ".tmx" || extension == ".tmj" || extension == ".json" || start.starts_with("<?xml") ||
         start == "<map" || start == "{" || start.starts_with("{\"");
}

}  // namespace

LoadedLevel load_level_file(const fs::path& path, RowOrder rows, std::vector<fs::path>& files) {
  SourceFiles sources(files);
  const Bytes content = sources.read(path);
  const std::string label = clean_text(path.string(), path.string().size());
  LoadedLevel loaded;
  try {
    Level level = is_tiled(path, text_of(content))
                      ? tiled::level_from(tiled::read_map(content, path.parent_path(), sources), sources,
                                          loaded.warnings)
                      : read_grid(text_of(content), rows, loaded.warnings);
    if (level.title.empty()) level.title = title_from(path);
    plan_patrols(level);
    prepare_level(level);
    loaded.level = std::make_shared<const Level>(std::move(level));
  } catch (const Error& error) {
    // A map names other files, so its words are part of the text.
    throw Error("{}: {}", label, clean_text(error.what(), longest_message));
  }
  if (loaded.level->spawns.empty()) {
    loaded.warnings.emplace_back(
        "it has no spawn, so it cannot be played; add one (a 2 in a grid, an object of class spawn in "
        "Tiled)");
  }
  for (std::string& warning : loaded.warnings) warning = fmt::format("{}: {}", label, warning);
  loaded.files = files;
  return loaded;
}

LoadedLevel load_level(const std::string& name, RowOrder rows, const fs::path& user_levels) {
  std::vector<fs::path> files;
  return load_level_file(find_level(name, user_levels), rows, files);
}

std::vector<fs::path> shipped_levels() {
  const fs::path folder = shipped_folder() / "levels";
  std::vector<fs::path> levels = levels_in(folder);
  if (levels.empty()) return levels;
  // Those that the list leaves out stay last, by name.
  const Bytes order = read_file(folder / "order.list", limits::level_bytes);
  auto unplaced = levels.begin();
  for (WordReader names(text_of(order), ""); !names.done();) {
    const auto found = std::find(unplaced, levels.end(), folder / names.take());
    if (found != levels.end()) std::rotate(unplaced++, found, found + 1);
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
