#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "shared/math/tick.hpp"

namespace sidelong {

// What levels/order.list says of the shipped levels. None of it is in a level's file, so tuning it changes no
// hash.

struct CatalogueEntry {
  std::filesystem::path file;
  int difficulty = 1;      // from 1 to 5
  Tick par_ticks = 0;      // the time for a medal; 0 for none
  bool needs_two = false;  // a lone player cannot finish it by swapping
};

struct CatalogueSection {
  std::string title;
  bool is_world = false;  // one of the journey's worlds
  std::vector<CatalogueEntry> entries;
};

// Returns the sections in order, or none if the list is missing. Throws Error if it is damaged.
std::vector<CatalogueSection> shipped_catalogue();

}  // namespace sidelong
