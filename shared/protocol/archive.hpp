#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <cereal/cereal.hpp>

#include "shared/base/text.hpp"
#include "shared/math/box.hpp"
#include "shared/protocol/bits.hpp"

// cereal archives that trust nothing. cereal's own support for containers is left out on purpose, since it
// believes any size it reads: a list or a text cannot be described here without its limit.
namespace sidelong {

class Packer : public cereal::OutputArchive<Packer, cereal::AllowEmptyClassElision> {
 public:
  explicit Packer(Bytes& out) : OutputArchive(this), stream(out) {}

  // Returns the count.
  std::size_t count(std::size_t size, std::size_t max, std::size_t /*bytes_each*/) {
    if (size > max) throw Malformed("a list is too long");
    stream.number(static_cast<std::uint32_t>(size), 1);
    return size;
  }

  void raw(void* data, std::size_t size) { stream.bytes({static_cast<const std::uint8_t*>(data), size}); }

  BitWriter stream;
};

class Unpacker : public cereal::InputArchive<Unpacker, cereal::AllowEmptyClassElision> {
 public:
  // `memory` is the most bytes that the values read may take.
  Unpacker(ByteSpan in, std::size_t memory) : InputArchive(this), stream(in), memory_(memory) {}

  std::size_t count(std::size_t /*size*/, std::size_t max, std::size_t bytes_each) {
    std::uint32_t size = 0;
    stream.number(size, 1);
    if (size > max || size > stream.bits_left() || std::uint64_t{size} * bytes_each > memory_)
      throw Malformed("a list is too long");
    memory_ -= size * bytes_each;
    return size;
  }

  void raw(void* data, std::size_t size) {
    std::ranges::copy(stream.bytes(size), static_cast<std::uint8_t*>(data));
  }

  BitReader stream;

 private:
  std::size_t memory_;
};

template <typename Archive>
concept BoundedArchive = std::same_as<Archive, Packer> || std::same_as<Archive, Unpacker>;

// Saving hands a `serialize` function a value that may really be const, so only a reader assigns.
template <BoundedArchive Archive, typename T>
void load_into(T& place, const T& value) {
  if constexpr (Archive::is_loading::value) place = value;
}

template <BoundedArchive Archive, std::integral T>
void serialize(Archive& archive, T& value) {
  static_assert(sizeof(T) <= 4);
  load_into<Archive>(value, T{});  // cereal reads an enum through a variable that it has not initialised
  if constexpr (std::same_as<T, bool>) {
    load_into<Archive>(value, archive.stream.flag(value));
  } else {
    std::uint32_t code = std::is_signed_v<T> ? zigzag(static_cast<std::int32_t>(value)) : value;
    archive.stream.number(code, 3);
    const std::int64_t wide = std::is_signed_v<T> ? std::int64_t{unzigzag(code)} : std::int64_t{code};
    if (!std::in_range<T>(wide)) throw Malformed("a number is too large");
    load_into<Archive>(value, static_cast<T>(wide));
  }
}

template <BoundedArchive Archive, std::floating_point T>
void serialize(Archive& archive, T& value) {
  archive.raw(&value, sizeof value);
}

template <BoundedArchive Archive, std::size_t Size>
void serialize(Archive& archive, std::array<std::uint8_t, Size>& bytes) {
  archive.raw(bytes.data(), Size);
}

template <BoundedArchive Archive, typename T>
void serialize(Archive& archive, std::optional<T>& value) {
  if (!archive.stream.flag(value.has_value())) return;
  if (!value) value.emplace();
  archive(*value);
}

void serialize(BoundedArchive auto& archive, Fixed& value) { archive(value.units); }
void serialize(BoundedArchive auto& archive, Box& box) { archive(box.low, box.high); }

template <typename T>
void serialize(BoundedArchive auto& archive, Pair<T>& pair) {
  archive(pair.x, pair.y);
}

// An integer or enum from 0 to `last`, in as many bits as that needs.
template <typename T>
struct UpTo {
  T& value;
  std::uint32_t last;

  template <BoundedArchive Archive>
  void serialize(Archive& archive) {
    auto code = static_cast<std::uint32_t>(value);
    archive.stream.bits(code, static_cast<int>(std::bit_width(last)));
    if (code > last) throw Malformed("a value is out of range");
    load_into<Archive>(value, static_cast<T>(code));
  }
};

template <typename T>
UpTo<T> up_to(T& value, auto last) {
  return {value, static_cast<std::uint32_t>(last)};
}

template <typename T>
struct ListOf {
  std::vector<T>& items;
  std::size_t max;

  void serialize(BoundedArchive auto& archive) {
    const std::size_t size = archive.count(items.size(), max, sizeof(T));
    if (size != items.size()) items.resize(size);
    for (T& item : items) archive(item);
  }
};

template <typename T>
ListOf<T> list_of(std::vector<T>& items, std::size_t max) {
  return {items, max};
}

// A string or a vector of plain values, copied as it lies in memory.
template <typename Container>
struct BlockOf {
  static_assert(std::endian::native == std::endian::little);

  Container& items;
  std::size_t max;

  void serialize(BoundedArchive auto& archive) {
    constexpr std::size_t each = sizeof(typename Container::value_type);
    const std::size_t size = archive.count(items.size(), max, each);
    if (size != items.size()) items.resize(size);
    archive.raw(items.data(), size * each);
  }
};

template <typename Container>
BlockOf<Container> block_of(Container& items, std::size_t max) {
  return {items, max};
}

// One line of text for people to read. It is cleaned on input, so later code can trust it.
struct Line {
  std::string& text;
  std::size_t max_characters;
  std::string (*clean)(std::string_view, std::size_t) = clean_text;

  template <BoundedArchive Archive>
  void serialize(Archive& archive) {
    std::string cut = clean(text, max_characters);
    archive(block_of(cut, max_characters * 4));
    load_into<Archive>(text, clean(cut, max_characters));
  }
};

// An extension starts with the bits 1 0. Two 1 bits are kept for a later release, whose fields we skip.
bool code_extension_tag(auto& stream) { return stream.flag(true) && !stream.flag(false); }

// Starts a group of fields that a later release added at the end of a message, and returns whether the group
// is there. It is left out unless `is_needed`, so the message keeps its old bytes. An older reader stops
// before it, and a newer reader finds only the zeros that pad the last byte.
template <BoundedArchive Archive>
bool begin_extension(Archive& archive, bool is_needed) {
  if constexpr (Archive::is_loading::value) is_needed = archive.stream.bits_left() > 0;
  return is_needed && code_extension_tag(archive.stream);
}

Bytes pack(const auto& value) {
  Bytes out;
  Packer packer(out);
  packer(value);
  packer.stream.finish();
  return out;
}

}  // namespace sidelong

CEREAL_SETUP_ARCHIVE_TRAITS(sidelong::Unpacker, sidelong::Packer)
