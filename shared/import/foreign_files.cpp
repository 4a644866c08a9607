#include "shared/import/foreign_files.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "shared/import/words.hpp"

namespace sidelong {
namespace {

constexpr std::string_view use_the_map = "give the map itself, saved from Tiled as .tmx or .tmj";
constexpr std::string_view export_from_ldtk =
    "in LDtk's project settings turn on the export of Tiled TMX files, save, and give one of those";

struct ForeignFormat {
  std::string_view name;
  std::string_view extensions;
  std::array<std::string_view, 2> marks;  // both are near the start of such a file, whatever its name
  std::string_view next_step = use_the_map;
};

constexpr std::array<ForeignFormat, 8> foreign_formats{{
    {"an LDtk project", ".ldtk .ldtkl", {"\"__header__\"", "LDtk"}, export_from_ldtk},
    {"an LDtk project", "", {"\"jsonVersion\"", "\"defaultGridSize\""}, export_from_ldtk},
    {"Tiled's Lua export", ".lua", {"return {", "luaversion"}},
    {"Tiled's JavaScript export", ".js", {"(function(", "TileMaps"}},
    {"a GameMaker room", ".gmx .yy", {}},
    {"a Godot scene", ".tscn", {"[gd_scene", "format="}},
    {"a Tiled project", ".tiled-project .tiled-session", {}, "give one of its maps"},
    {"a Tiled world", ".world", {}, "give one of its maps"},
}};

// Returns whether the text is rows of equally many values between commas, with no header. Tiled writes −1 for
// no tile, and names for the tiles of an image collection.
bool is_headerless_table(std::string_view text) {
  std::set<std::ptrdiff_t> commas;
  for (WordReader rows(text, ""); !rows.done() && commas.size() < 2; rows.take()) {
    const std::string_view row = rows.word();
    if (row.ends_with(',') || row.starts_with(',') || lower_case(row.substr(0, 5)) == "width") return false;
    commas.insert(std::ranges::count(row, ','));
  }
  return commas.size() == 1 && *commas.begin() > 1;
}

}  // namespace

std::optional<std::string> describe_foreign_file(const std::filesystem::path& path, std::string_view text) {
  const std::string extension = lower_case(path.extension().string());
  const std::string_view start = text.substr(0, 2048);
  for (const ForeignFormat& format : foreign_formats) {
    bool matches = std::ranges::all_of(format.marks, [&](std::string_view mark) {
      return !mark.empty() && start.find(mark) != std::string_view::npos;
    });
    for (WordReader known(format.extensions, ""); !known.done(); known.take())
      matches = matches || known.word() == extension;
    if (matches) return fmt::format("it is {}, which cannot be played; {}", format.name, format.next_step);
  }
  if (start.find_first_of("{<") != std::string_view::npos || !is_headerless_table(text)) return std::nullopt;
  return fmt::format(
      "it looks like Tiled's CSV export, which has no classes or objects; {}. A grid needs its width and "
      "height above its values",
      use_the_map);
}

}  // namespace sidelong
