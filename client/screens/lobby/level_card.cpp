#include "client/screens/lobby/level_card.hpp"

#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/level/limits.hpp"
#include "shared/protocol/level_bundle.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {

void LevelCard::read(const std::filesystem::path& user_levels) {
  if (std::exchange(is_read, true)) return;
  title = clean_text(std::filesystem::path(source).stem().string(), limits::title_characters);
  try {
    level = load_level(source, rows, user_levels).level;
    if (!level->title.empty()) title = level->title;
    hash = pack_level(*level).hash;
    modes = offered_modes(*level);
    std::erase_if(modes, [&](ModeId mode) { return why_unplayable(*level, mode).has_value(); });
    if (modes.empty()) problem = why_unplayable(*level, default_mode(*level)).value_or("it offers no mode");
  } catch (const Error& error) {
    problem = error.what();
  }
}

std::vector<LevelCard> list_levels(const std::filesystem::path& user_levels) {
  std::vector<LevelCard> cards;
  for (const std::filesystem::path& path : shipped_levels()) cards.push_back({.source = path});
  for (const std::filesystem::path& path : levels_in(user_levels))
    cards.push_back({.source = path, .is_users = true});
  return cards;
}

}  // namespace sidelong
