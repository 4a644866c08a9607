#pragma once

#include <string>
#include <string_view>

#include "shared/base/bytes.hpp"

namespace sidelong {

// Makes text from a user or the network safe to show and log: valid UTF-8 on one line, trimmed, with
// no control or direction-changing characters, and cut to `max_characters`.
std::string clean_text(std::string_view text, std::size_t max_characters);

std::string to_hex(ByteSpan bytes);

}  // namespace sidelong
