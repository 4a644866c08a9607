#pragma once

#include "client/canvas/scene.hpp"
#include "shared/import/load_level.hpp"
#include "shared/level/level.hpp"

namespace sidelong {

// A level as the picker shows it.
struct LevelCard {
  std::string source;
  RowOrder rows = RowOrder::top_first;
  bool is_users = false;

  // Set by `read`.
  bool is_read = false;
  std::string title;
  LevelPtr level;
  Digest hash{};
  std::vector<ModeId> modes;  // the modes that the level can be played in
  std::string problem;        // why `modes` is empty
  ImagePtr picture;

  // Loads the level if it has not been. A level that cannot be loaded gets a `problem`.
  void read(const std::filesystem::path& user_levels);
};

// Lists the shipped levels, then the user's own. None of them is read yet.
std::vector<LevelCard> list_levels(const std::filesystem::path& user_levels);

}  // namespace sidelong
