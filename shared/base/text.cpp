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
  // Joiners are the only invisible format characters that names need.
  const bool joins = character == 0x200C || character == 0x200D;
  return !breaks_line && (property.category != UTF8PROC_CATEGORY_CF || joins);
}

// Whether the character is drawn as a gap: white space, a Hangul filler, or a blank symbol.
bool is_space(utf8proc_int32_t character) {
  const utf8proc_property_t& property = *utf8proc_get_property(character);
  const bool is_white =
      property.category == UTF8PROC_CATEGORY_ZS || property.bidi_class == UTF8PROC_BIDI_CLASS_WS ||
      property.bidi_class == UTF8PROC_BIDI_CLASS_S || property.bidi_class == UTF8PROC_BIDI_CLASS_B;
  const bool is_filler = property.ignorable && property.category == UTF8PROC_CATEGORY_LO;
  // No property marks the blank braille pattern or the null notehead.
  return is_white || is_filler || character == 0x2800 || character == 0x1D159;
}

// Whether the character shows, straight after `before`. A joiner or variation selector counts only after a
// character that it could change, which no ASCII one is.
bool is_visible(utf8proc_int32_t character, std::string_view before) {
  if (is_space(character) || !is_printable(character)) return false;
  return !utf8proc_get_property(character)->ignorable || (!before.empty() && (before.back() & 0x80) != 0);
}

// Calls visit(character, its bytes) for each character. A byte that is not UTF-8 comes as U+FFFD.
void for_each_character(std::string_view text, auto&& visit) {
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text).data(), std::ssize(text), &character);
    const std::string_view bytes = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
    visit(length > 0 ? character : 0xFFFD, bytes);
    text.remove_prefix(bytes.size());
  }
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

// Converts to Unicode's composed form, NFC. Text that is not UTF-8 stays as it is.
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

std::string clean_input(std::string_view text, std::size_t max_characters) {
  std::string plain;
  for_each_character(text, [&](utf8proc_int32_t character, std::string_view bytes) {
    if (is_visible(character, plain)) {
      if (valid_text_bytes(bytes) > 0) plain += bytes;
    } else if (is_space(character) && (is_printable(character) || !plain.ends_with(' '))) {
      plain += ' ';  // a run of tabs and line breaks makes only one
    }
  });
  return clean_text(plain, max_characters);
}

std::string clean_token(std::string_view text) { return clean_input(clean_text(text)); }

std::string_view trim_blanks(std::string_view text) {
  std::string_view kept;
  for_each_character(text, [&](utf8proc_int32_t character, std::string_view bytes) {
    const bool is_adjacent = kept.data() + kept.size() == bytes.data();
    if (!is_visible(character, is_adjacent ? kept : "")) return;
    kept = {kept.empty() ? bytes.data() : kept.data(), bytes.data() + bytes.size()};
  });
  return kept.empty() ? text : kept;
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
