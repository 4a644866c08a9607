#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/base/text.hpp"

namespace sidelong {

// Walks the words of a text, knowing each one's line. A copy remembers the place.
class WordReader {
 public:
  // White space always separates words, and so do the characters of `separators`.
  WordReader(std::string_view text, std::string_view separators);

  // Empty at the end.
  std::string_view word() const { return word_; }
  int line() const { return line_; }
  bool done() const { return word_.empty(); }
  // Returns the word that it moves past.
  std::string_view take();

 private:
  std::size_t separator_length(std::string_view text) const;

  std::string_view rest_;
  std::string_view separators_;
  std::string_view word_;
  int line_ = 1;
};

// Nothing unless all of `word` is a finite number.
std::optional<double> number_in(std::string_view word);

// Also "1.0", as spreadsheets write it.
std::optional<double> whole_number_in(std::string_view word);

}  // namespace sidelong
