#pragma once

#include <string>
#include <string_view>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Makes text from a user or the network safe to show and log: valid UTF-8 on one line, trimmed, with
// no control or direction-changing characters, accents joined to their letters, and cut to `max_characters`.
std::string clean_text(std::string_view text, std::size_t max_characters = SIZE_MAX);

// A user's own words, safe and short enough to stand in a message.
std::string in_quotes(std::string_view text);

// Changes only A to Z, whatever the locale.
std::string lower_case(std::string_view text);

// The same for names that differ only in case, or in how their accents are stored.
std::string folded(std::string_view text);

// How many bytes at the start are UTF-8 with no NUL.
std::size_t valid_text_bytes(std::string_view text);

std::string to_hex(ByteSpan bytes);

}  // namespace sidelong
