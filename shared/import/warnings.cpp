#include "shared/import/warnings.hpp"

#include <algorithm>
#include <utility>

#include "shared/base/text.hpp"

namespace sidelong {

void Warnings::add(const std::string& cause) {
  constexpr std::size_t max_causes = 100;
  if (const auto known = by_cause_.find(cause); known != by_cause_.end()) {
    Entry& entry = entries_[known->second];
    if (std::exchange(entry.last_place, place_) != place_) ++entry.other_places;
  } else if (entries_.size() < max_causes) {
    by_cause_[cause] = entries_.size();
    entries_.push_back({place_.empty() ? cause : fmt::format("{}: {}", place_, cause), place_});
  } else {
    overflowed_ = true;
  }
}

std::vector<std::string> Warnings::lines() const {
  std::vector<std::string> lines;
  for (const Entry& entry : entries_) {
    lines.push_back(entry.text);
    if (entry.other_places > 0) lines.back() += fmt::format(" (and {} more like it)", entry.other_places);
  }
  if (overflowed_) lines.emplace_back("there are more warnings; mend these to see them");
  return lines;
}

std::string display_text(std::string_view what, std::string_view text, std::size_t max_characters,
                         Warnings& warnings) {
  if (valid_text_bytes(text) < text.size()) {
    warnings.add(fmt::format("{} is not UTF-8, so it loses letters; save the map as UTF-8", what));
  }
  std::string line(text);
  std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  std::string shown = clean_text(line, max_characters);
  if (shown != clean_text(line))
    warnings.add(fmt::format("{} is cut to {} characters", what, max_characters));
  return shown;
}

}  // namespace sidelong
