#include "tests/fuzz/inputs.hpp"

namespace sidelong {

std::vector<Bytes> texts(std::initializer_list<std::string_view> seeds) {
  std::vector<Bytes> all;
  for (const std::string_view seed : seeds) all.emplace_back(seed.begin(), seed.end());
  return all;
}

std::vector<ByteSpan> split_input(ByteSpan input) {
  std::vector<ByteSpan> parts;
  for (std::size_t end = 0; (end = text_of(input).find(fuzz_separator)) != std::string_view::npos;) {
    parts.push_back(input.first(end));
    input = input.subspan(end + fuzz_separator.size());
  }
  parts.push_back(input);
  return parts;
}

Bytes join_input(const std::vector<Bytes>& parts) {
  Bytes input;
  for (const Bytes& part : parts) {
    if (!input.empty()) input.insert(input.end(), fuzz_separator.begin(), fuzz_separator.end());
    input.insert(input.end(), part.begin(), part.end());
  }
  return input;
}

}  // namespace sidelong
