#include "shared/base/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

namespace sidelong {
namespace {

bool is_printable(utf8proc_int32_t character) {
  const utf8proc_property_t& property = *utf8proc_get_property(character);
  const bool breaks_line = property.category == UTF8PROC_CATEGORY_CC ||
                           property.category == UTF8PROC_CATEGORY_ZL ||
                           property.category == UTF8PROC_CATEGORY_ZP;
  // Of the invisible format characters, only joiners are needed to spell names.
  const bool joins = character == 0x200C || character == 0x200D;
  return !breaks_line && (property.category != UTF8PROC_CATEGORY_CF || joins);
}

std::string printable_part(std::string_view text, std::size_t max_characters) {
  std::string clean;
  for (std::size_t kept = 0; !text.empty() && kept < max_characters;) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text).data(), std::ssize(text), &character);
    if (length > 0 && is_printable(character) && (character != ' ' || !clean.empty())) {
      clean += text.substr(0, length);
      ++kept;
    }
    text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
  }
  clean.erase(clean.find_last_not_of(' ') + 1);
  return clean;
}

// In Unicode's composed form, NFC. Text that is not UTF-8 stays as it is.
std::string composed(std::string_view text, int more_options = 0) {
  utf8proc_uint8_t* made = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(bytes_of(text).data(), std::ssize(text), &made,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | more_options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(made, std::free);
  return std::string(size < 0 ? text : text_of({made, static_cast<std::size_t>(size)}));
}

}  // namespace

std::string clean_text(std::string_view text, std::size_t max_characters) {
  // Cut first, since composing a long run of accents is slow. Composing may join four characters, or split
  // one.
  const std::size_t enough = std::min(max_characters, text.size()) * 4;
  return printable_part(composed(printable_part(text, enough)), max_characters);
}

std::string in_quotes(std::string_view text) { return fmt::format("\"{}\"", clean_text(text, 48)); }

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string folded(std::string_view text) { return composed(lower_case(text), UTF8PROC_CASEFOLD); }

std::size_t valid_text_bytes(std::string_view text) {
  std::string_view rest = text;
  while (!rest.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(rest).data(), std::ssize(rest), &character);
    if (length <= 0 || character == 0) break;
    rest.remove_prefix(length);
  }
  return text.size() - rest.size();
}

std::string to_hex(ByteSpan bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

}  // namespace sidelong
