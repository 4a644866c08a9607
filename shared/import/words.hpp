#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shared/base/text.hpp"

namespace sidelong {

// Splits text into words, tracking the line number. Copying a reader saves its position.
class WordReader {
 public:
  // White space always separates words, and so do the characters of `separators`.
  WordReader(std::string_view text, std::string_view separators);

  // Returns the current word, which is empty at the end.
  std::string_view word() const { return word_; }
  int line() const { return line_; }
  bool done() const { return word_.empty(); }
  // Returns the current word, and moves to the next.
  std::string_view take();

 private:
  std::size_t separator_length(std::string_view text) const;

  std::string_view rest_;
  std::string_view separators_;
  std::string_view word_;
  int line_ = 1;
};

// Parses a number. Returns nothing unless all of `word` is a finite number.
std::optional<double> number_in(std::string_view word);

// Parses a whole number from 0 up. It also accepts "1.0", as spreadsheets write it.
std::optional<double> whole_number_in(std::string_view word);

}  // namespace sidelong
