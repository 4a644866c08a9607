#pragma once

#include <algorithm>

#include "shared/bot/team_round.hpp"
#include "shared/import/inputs_file.hpp"
#include "shared/import/load_level.hpp"

namespace sidelong {

// The shipped Tiled maps, by name.
inline std::vector<std::string> designed_levels() {
  std::vector<std::string> names;
  for (const std::filesystem::path& file : shipped_levels()) {
    if (file.extension() == ".tmx") names.push_back(file.stem().string());
  }
  return names;
}

inline std::vector<std::string> offering(ModeId mode) {
  std::vector<std::string> names = designed_levels();
  std::erase_if(names, [&](const std::string& name) {
    return std::ranges::count(offered_modes(*load_level(name).level), mode) == 0;
  });
  return names;
}

inline Runs stored_proof(const std::string& name, ModeId mode) {
  return read_inputs(stored_solution_files(find_level(name, {}), mode));
}

}  // namespace sidelong
