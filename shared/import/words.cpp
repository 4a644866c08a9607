#include "shared/import/words.hpp"

#include <cmath>

#include <fast_float/fast_float.h>

namespace sidelong {

WordReader::WordReader(std::string_view text, std::string_view separators)
    : rest_(text), separators_(separators) {
  take();
}

std::size_t WordReader::separator_length(std::string_view text) const {
  const char first = text.front();
  if (first >= '0' && first <= '9') return 0;
  if (first == ' ' || (first >= '\t' && first <= '\r')) return 1;
  if (separators_.find(first) != std::string_view::npos) return 1;
  for (const std::string_view blank : {"\uFEFF", "\u00A0"}) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::string_view WordReader::take() {
  int line = line_;
  while (!rest_.empty()) {
    const std::size_t gap = separator_length(rest_);
    if (gap == 0) break;
    if (rest_.front() == '\n' || (rest_.front() == '\r' && !rest_.starts_with("\r\n"))) ++line;
    rest_.remove_prefix(gap);
  }
  std::size_t length = 0;
  while (length < rest_.size() && separator_length(rest_.substr(length)) == 0) ++length;
  if (length > 0) line_ = line;
  const std::string_view taken = word_;
  word_ = rest_.substr(0, length);
  rest_.remove_prefix(length);
  return taken;
}

std::optional<double> number_in(std::string_view word) {
  // A fast path for most cells of a map.
  if (word.size() == 1 && word[0] >= '0' && word[0] <= '9') return word[0] - '0';
  double number = 0;
  const char* start = word.data();
  const char* end = start + word.size();
  const auto [stop, failure] = fast_float::from_chars(start, end, number);
  if (failure != std::errc{} || stop != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<double> whole_number_in(std::string_view word) {
  const std::optional<double> number = number_in(word);
  return number && *number >= 0 && *number == std::floor(*number) ? number : std::nullopt;
}

}  // namespace sidelong
