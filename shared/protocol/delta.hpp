#pragma once

#include <cstdint>

#include "shared/protocol/bits.hpp"

// Delta coding: fields as changes from what the reader expects. `Stream` is a BitWriter or a BitReader.
namespace sidelong {

template <typename T>
void code_bits(auto& stream, T& value, int count) {
  auto code = static_cast<std::uint32_t>(value);
  stream.bits(code, count);
  value = static_cast<T>(code);
}

// Wraps around, so no value can overflow; callers check the result's range.
void code_difference(auto& stream, std::int32_t& value, std::int32_t expected, int order) {
  const auto base = static_cast<std::uint32_t>(expected);
  std::uint32_t code = zigzag(static_cast<std::int32_t>(static_cast<std::uint32_t>(value) - base));
  stream.number(code, order);
  value = static_cast<std::int32_t>(base + static_cast<std::uint32_t>(unzigzag(code)));
}

// Codes one bit. Returns true if the value must follow; otherwise the value is now the expected one.
template <typename T>
bool code_differs(auto& stream, T& value, const T& expected) {
  if (stream.flag(value != expected)) return true;
  value = expected;
  return false;
}

template <typename T>
void code_bits_if_changed(auto& stream, T& value, T expected, int count) {
  if (code_differs(stream, value, expected)) code_bits(stream, value, count);
}

}  // namespace sidelong
