#include "shared/base/text.hpp"

#include <algorithm>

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

}  // namespace

std::string clean_text(std::string_view text, std::size_t max_characters) {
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

std::string to_hex(ByteSpan bytes) { return fmt::format("{:02x}", fmt::join(bytes, "")); }

}  // namespace sidelong
