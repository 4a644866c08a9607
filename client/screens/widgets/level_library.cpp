#include "client/screens/widgets/level_library.hpp"

#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/level/limits.hpp"
#include "shared/protocol/level_bundle.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

CardPtr find_card(const LevelLibrary& library, auto&& is_wanted) {
  for (const LevelSection& section : library.sections) {
    for (const CardPtr& card : section.cards) {
      if (is_wanted(*card)) return card;
    }
  }
  return nullptr;
}

void move_tutorial_into_first_world(LevelLibrary& library) {
  const CardPtr tutorial = library.named(tutorial_name);
  const auto world = std::ranges::find(library.sections, true, &LevelSection::is_world);
  if (!tutorial || world == library.sections.end()) return;
  for (LevelSection& section : library.sections) std::erase(section.cards, tutorial);
  world->cards.insert(world->cards.begin(), tutorial);
}

}  // namespace

void LevelCard::read() {
  if (std::exchange(is_read, true)) return;
  title = clean_text(name(), limits::title_characters);
  try {
    level = load_level(source, rows).level;
    if (!level->title.empty()) title = level->title;
    hash = pack_level(*level).hash;
    modes = offered_modes(*level);
    if (modes.empty()) problem = why_unplayable(*level, default_mode(*level)).value_or("it offers no mode");
  } catch (const Error& error) {
    problem = error.what();
    if (problem.starts_with(source))
      problem.replace(0, source.size(), std::filesystem::path(source).filename().string());
  }
}

CardPtr LevelLibrary::named(std::string_view name) const {
  return find_card(*this, [&](const LevelCard& card) { return card.name() == name; });
}

CardPtr LevelLibrary::with_hash(const Digest& hash) const {
  const CardPtr known =
      find_card(*this, [&](const LevelCard& card) { return card.level && card.hash == hash; });
  return known ? known : find_card(*this, [&](LevelCard& card) {
    card.read();
    return card.level && card.hash == hash;
  });
}

LevelLibrary shipped_library() {
  LevelLibrary library;
  std::vector<std::filesystem::path> unlisted = shipped_levels();
  const auto add = [&](const CatalogueEntry& entry) {
    library.sections.back().cards.push_back(
        std::make_shared<LevelCard>(LevelCard{.source = entry.file.string(), .entry = entry}));
  };
  for (const CatalogueSection& section : shipped_catalogue()) {
    library.sections.push_back({section.title, section.is_world});
    for (const CatalogueEntry& entry : section.entries) {
      add(entry);
      std::erase(unlisted, entry.file);
    }
  }
  library.sections.push_back({"More"});
  for (const std::filesystem::path& file : unlisted) add({file});
  move_tutorial_into_first_world(library);
  std::erase_if(library.sections, [](const LevelSection& section) { return section.cards.empty(); });
  return library;
}

}  // namespace sidelong
