#pragma once

#include <algorithm>
#include <cstdint>

namespace sidelong {

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  constexpr bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

constexpr Colour mix(Colour from, Colour to, double fraction) {
  const int weight = static_cast<int>(std::clamp(fraction, 0.0, 1.0) * 256);
  const auto channel = [weight](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight + 128) >> 8);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

// Returns `colour` with its alpha multiplied by `opacity`.
constexpr Colour faded(Colour colour, double opacity) {
  return mix({colour.r, colour.g, colour.b, 0}, colour, opacity);
}

// Returns a·b / 255, rounded.
constexpr std::uint8_t scale_channel(int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); }

constexpr Colour premultiplied(Colour c) {
  return {scale_channel(c.r, c.a), scale_channel(c.g, c.a), scale_channel(c.b, c.a), c.a};
}

constexpr Colour unpremultiplied(Colour c) {
  if (c.a == 0 || c.a == 255) return c;
  const auto channel = [&](int value) {
    return static_cast<std::uint8_t>(std::min(255, (value * 255 + c.a / 2) / c.a));
  };
  return {channel(c.r), channel(c.g), channel(c.b), c.a};
}

constexpr Colour tinted(Colour c, Colour tint) {
  return {scale_channel(c.r, tint.r), scale_channel(c.g, tint.g), scale_channel(c.b, tint.b),
          scale_channel(c.a, tint.a)};
}

// Composites `top` over `below`. Both colours are premultiplied.
constexpr Colour over(Colour top, Colour below) {
  const auto channel = [&](int a, int b) {
    return static_cast<std::uint8_t>(std::min(255, a + scale_channel(b, 255 - top.a)));
  };
  return {channel(top.r, below.r), channel(top.g, below.g), channel(top.b, below.b), channel(top.a, below.a)};
}

inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);

}  // namespace sidelong
