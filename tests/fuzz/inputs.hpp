// How the targets' inputs are put together and taken apart.
#pragma once

#include <string_view>
#include <vector>

#include "shared/base/bytes.hpp"

namespace sidelong {

std::vector<Bytes> texts(std::initializer_list<std::string_view> seeds);

// Some inputs hold several messages or blocks, with this between them.
inline constexpr std::string_view fuzz_separator = "\n--\n";

std::vector<ByteSpan> split_input(ByteSpan input);
Bytes join_input(const std::vector<Bytes>& parts);

}  // namespace sidelong
