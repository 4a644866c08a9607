#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>
#include <type_traits>

#include "shared/base/bytes.hpp"
#include "shared/base/text.hpp"

// Datagrams and handshake messages that every version must read are structs of bytes, with no padding.
namespace sidelong {

template <typename Layout>
concept FixedLayout = std::has_unique_object_representations_v<Layout>;

ByteSpan layout_bytes(const FixedLayout auto& layout) {
  return {reinterpret_cast<const std::uint8_t*>(&layout), sizeof layout};
}

// Reads a Layout from the start of the bytes. Returns nullopt if there are too few.
template <FixedLayout Layout>
std::optional<Layout> read_layout(ByteSpan bytes) {
  if (bytes.size() < sizeof(Layout)) return std::nullopt;
  Layout layout{};
  std::memcpy(&layout, bytes.data(), sizeof layout);
  return layout;
}

template <typename Number>
struct BigEndian {
  std::array<std::uint8_t, sizeof(Number)> bytes{};

  BigEndian() = default;
  BigEndian(Number number) {
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte, number >>= 8) *byte = number & 0xFF;
  }
  operator Number() const {
    Number number = 0;
    for (const std::uint8_t byte : bytes) number = static_cast<Number>(number << 8 | byte);
    return number;
  }
};

// A UTF-8 field of fixed length, cut to size or padded with zeros.
template <std::size_t Size>
struct FixedText {
  std::array<char, Size> letters{};

  FixedText() = default;
  FixedText(std::string_view text) { text.copy(letters.data(), Size); }
  std::string cleaned() const { return clean_text({letters.data(), Size}, Size); }
  bool operator==(const FixedText&) const = default;
};

}  // namespace sidelong
