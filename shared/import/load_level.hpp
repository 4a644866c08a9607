#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "shared/level/level.hpp"

namespace sidelong {

enum class RowOrder { top_first, bottom_first };
inline constexpr std::array<std::string_view, 2> row_order_names{"top-first", "bottom-first"};

// Two points of a Tiled map, in its level's coordinates.
struct MapAnchors {
  Vec2 first_tile;  // the top left corner of column 0, row 0
  Vec2 parallax_origin;
};

struct LoadedLevel {
  LevelPtr level;  // already through prepare_level
  std::vector<std::string> warnings;
  std::vector<std::filesystem::path> files;  // the level's own file, then every other that it was made from
  std::optional<MapAnchors> anchors;         // empty for a grid file
  std::vector<std::string> thing_names;      // in Tiled, by ThingId; it may end before the last thing
  std::vector<ThingId> outside;              // the things that lie outside the level
};

// Returns the file that `load_level` would load. Throws Error.
std::filesystem::path find_level(const std::filesystem::path& name, const std::filesystem::path& user_levels);

// Loads a level. `name` is a path, or the name of a level in `user_levels` or else of a shipped one. Throws
// Error.
LoadedLevel load_level(const std::filesystem::path& name, RowOrder rows = RowOrder::top_first,
                       const std::filesystem::path& user_levels = {});

// Loads one file, and adds each file that it tries to read to `files`, even if it then throws Error.
LoadedLevel load_level_file(const std::filesystem::path& path, RowOrder rows,
                            std::vector<std::filesystem::path>& files);

// Lists the shipped levels in the order in which they are meant to be played.
std::vector<std::filesystem::path> shipped_levels();

// Lists the files in `folder` that look like levels, sorted by name. A missing folder gives none.
std::vector<std::filesystem::path> levels_in(const std::filesystem::path& folder);

}  // namespace sidelong
