#include "shared/program/values.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/import/words.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong {
namespace {

constexpr double max_seconds = 1e9;

std::string plain_word(std::string_view text) { return lower_case(clean_token(text)); }

}  // namespace

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, plain_word(text));
  if (found != names.end()) return found - names.begin();
  throw Error("{} is not {} or {}", in_quotes(text), fmt::join(names.first(names.size() - 1), ", "),
              names.back());
}

ModeId parse_mode(std::string_view text) {
  const std::string word = plain_word(text);
  for (const ModeId mode : all_modes) {
    if (word == mode_of(mode).name || word == lower_case(mode_of(mode).title)) return mode;
  }
  throw Error("{} is not {}", in_quotes(text), mode_choices());
}

RowOrder parse_rows(std::string_view text) {
  return static_cast<RowOrder>(parse_choice(text, row_order_names));
}

Strength parse_strength(std::string_view text) {
  return static_cast<Strength>(parse_choice(text, strength_names));
}

std::size_t parse_count(std::string_view text, std::size_t min, std::size_t max) {
  const std::string word = plain_word(text);
  // A decimal point is refused, since "1.000" is a thousand in much of the world.
  const std::optional<double> number =
      word.find('.') == std::string::npos ? whole_number_in(word) : std::nullopt;
  if (!number || *number < static_cast<double>(min) || *number > static_cast<double>(max)) {
    throw Error("{} is not a whole number from {} to {}", in_quotes(text), min, max);
  }
  return static_cast<std::size_t>(*number);
}

double parse_seconds(std::string_view text) {
  const std::optional<double> seconds = number_in(plain_word(text));
  if (!seconds || *seconds < 0 || *seconds > max_seconds) {
    throw Error("{} is not a number of seconds, such as 90 or 0.5", in_quotes(text));
  }
  return *seconds;
}

}  // namespace sidelong
