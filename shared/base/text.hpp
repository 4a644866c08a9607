#pragma once

#include <string>
#include <string_view>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Makes text from a user or the network safe to show and log: valid UTF-8 on one line, trimmed, with
// no control or direction-changing characters, accents joined to their letters, and cut to `max_characters`.
// Its results must never change: they are part of levels' hashes and of passwords.
std::string clean_text(std::string_view text, std::size_t max_characters = SIZE_MAX);

// Like clean_text, for names, chat and commands that are typed or pasted. Every kind of space, tab and line
// break becomes a plain space, and text with nothing visible in it becomes empty.
std::string clean_input(std::string_view text, std::size_t max_characters = SIZE_MAX);

// Like clean_input, for an address, key, number or keyword: a value that was wrapped over lines is rejoined.
std::string clean_token(std::string_view text);

// Removes spaces and invisible characters from both ends, for paths and passwords, whose other bytes must
// stay. Text with nothing visible in it is returned whole, since an empty path or password means "none".
std::string_view trim_blanks(std::string_view text);

// Quotes a user's text for a message, cleaned and shortened.
std::string in_quotes(std::string_view text);

// Lowers only A to Z, whatever the locale.
std::string lower_case(std::string_view text);

// Returns a key for comparing names, which ignores case and how accents are stored.
std::string folded(std::string_view text);

// Counts the bytes at the start that are UTF-8 with no NUL.
std::size_t valid_text_bytes(std::string_view text);

std::string to_hex(ByteSpan bytes);

}  // namespace sidelong
