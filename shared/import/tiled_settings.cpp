#include "shared/import/tiled_settings.hpp"

#include <algorithm>

#include "shared/base/format_version.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong::tiled {

int rules_in(std::string_view text, Warnings& warnings) {
  WordReader words(text, "");
  if (words.done()) return 1;
  const std::optional<double> version = whole_number_in(words.take());
  if (!version || !words.done() || *version < 1 || *version > UINT8_MAX) {
    // Maps from other games may use the property for something else.
    warnings.add(fmt::format("the map property rules is {}, so it is played by rules 1; write 1 or {}",
                             in_quotes(text), newest_rules));
    return 1;
  }
  refuse_if_newer("its property rules", static_cast<int>(*version), newest_rules);
  return static_cast<int>(*version);
}

void read_settings(const Map& map, Level& level, Warnings& warnings) {
  level.rules = map.rules;
  level.title =
      display_text("the title", property(map.properties, "title"), limits::title_characters, warnings);
  level.theme = lower_case(clean_text(property(map.properties, "theme"), limits::title_characters));
  if (!level.theme.empty() && std::ranges::count(theme_words, level.theme) == 0) {
    warnings.add(
        fmt::format("there is no theme {}; use dusk, meadow, night or cave", in_quotes(level.theme)));
  }
  for (WordReader words(property(map.properties, "modes"), ",;"); !words.done(); words.take()) {
    std::string name = lower_case(words.word());
    std::erase(name, '-');
    const std::optional<ModeId> mode = mode_named(name);
    if (!mode) {
      warnings.add(fmt::format("there is no mode {}; use {}", in_quotes(words.word()), mode_choices()));
    } else if (traits_of(*mode).min_rules > level.rules) {
      warnings.add(needs_rules_2("the mode " + name));
    } else if (std::ranges::count(level.modes, *mode) == 0) {
      level.modes.push_back(*mode);
    }
  }
}

}  // namespace sidelong::tiled
