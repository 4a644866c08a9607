#pragma once

#include "shared/import/source_files.hpp"
#include "shared/import/tiled_map.hpp"
#include "shared/import/warnings.hpp"

namespace sidelong::tiled {

// The project that `new` writes. An author's own project in the same folder counts first.
inline constexpr std::string_view own_project_file = "sidelong.tiled-project";

struct EnumType {
  std::vector<std::string> values;
  bool is_flags = false;  // a number stands for several values, one for each bit
};

// The custom types of the Tiled projects that hold a map. Tiled saves neither in the map.
struct Project {
  // Default values, keyed by what the class is for, such as "object" or "layer", and by its name.
  std::map<std::pair<std::string, std::string>, Properties> classes;
  std::map<std::string, EnumType> enums;
};

// Reads the projects in `folder` and above it whose folders include it. The nearest counts first. One that
// cannot be read gives a warning, since most maps do not need it.
Project read_projects(const std::filesystem::path& folder, SourceFiles& files, Warnings& warnings);

}  // namespace sidelong::tiled
