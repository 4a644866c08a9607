#pragma once

#include "client/canvas/scene.hpp"
#include "shared/import/catalogue.hpp"
#include "shared/import/load_level.hpp"
#include "shared/level/level.hpp"

namespace sidelong {

inline constexpr std::string_view tutorial_name = "first-steps";

// A level as the menus show it.
struct LevelCard {
  std::string source;
  RowOrder rows = RowOrder::top_first;
  std::optional<CatalogueEntry> entry;  // set for a shipped level

  // Set by `read`.
  bool is_read = false;
  std::string title;
  LevelPtr level;
  Digest hash{};
  std::vector<ModeId> modes;  // the modes that the level can be played in; its own is first
  std::string problem;        // why `modes` is empty
  ImagePtr picture;

  // Returns the name of the file, without its folder or extension.
  std::string name() const { return std::filesystem::path(source).stem().string(); }
  // Loads the level if it has not been. A level that cannot be loaded gets a `problem`.
  void read();
};

using CardPtr = std::shared_ptr<LevelCard>;

struct LevelSection {
  std::string title;
  bool is_world = false;
  std::vector<CardPtr> cards;
};

// The shipped levels, in the catalogue's sections. Each is read when it is first needed, and then kept.
struct LevelLibrary {
  // These return null for a level that is not here.
  CardPtr named(std::string_view name) const;
  CardPtr with_hash(const Digest& hash) const;

  std::vector<LevelSection> sections;
};

// The tutorial is listed first on the journey. Throws Error if the catalogue is damaged.
LevelLibrary shipped_library();

}  // namespace sidelong
