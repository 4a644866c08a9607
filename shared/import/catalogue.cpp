#include "shared/import/catalogue.hpp"

#include <sstream>

#include "shared/base/error.hpp"
#include "shared/os/files.hpp"
#include "shared/os/folders.hpp"

namespace sidelong {

std::vector<CatalogueSection> shipped_catalogue() {
  const std::filesystem::path list = shipped_folder() / "levels/order.list";
  std::vector<CatalogueSection> sections;
  if (std::error_code failure; !std::filesystem::exists(list, failure)) return sections;
  std::istringstream lines(read_text_file(list, 1 << 20));
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::istringstream words(line);
    std::string first;
    if (!(words >> first) || first.starts_with('#')) continue;
    if (first == "section" || first == "world") {
      std::string title;
      std::getline(words >> std::ws, title, '\r');
      sections.push_back({title, first == "world"});
      continue;
    }
    CatalogueEntry entry{list.parent_path() / first};
    int par_seconds = 0;
    std::string note;
    if (sections.empty() || !(words >> entry.difficulty >> par_seconds) || par_seconds < 0 ||
        par_seconds > 3600) {
      throw Error("{}, line {}: expected a file, its difficulty and its par time, under a section",
                  list.string(), number);
    }
    entry.par_ticks = par_seconds * ticks_per_second;
    entry.needs_two = words >> note && note == "two";
    sections.back().entries.push_back(std::move(entry));
  }
  return sections;
}

}  // namespace sidelong
