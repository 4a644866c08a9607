#pragma once

#include <array>

#include "client/canvas/colour.hpp"

// The colours that mean the same in every theme.
namespace sidelong {

namespace palette {
inline constexpr Colour ink = rgb(0x17122b);    // outlines, and text on a bright background
inline constexpr Colour panel = rgb(0x1f1a3a);  // the background of text
inline constexpr Colour raised = rgb(0x37305e);
inline constexpr Colour paper = rgb(0xfff8f0);  // text
inline constexpr Colour muted = rgb(0xb3aad4);
inline constexpr Colour accent = rgb(0xffb38a);
inline constexpr Colour gold = rgb(0xffd04a);
inline constexpr Colour good = rgb(0x62e6a0);
inline constexpr Colour danger = rgb(0xff3d6e);
inline constexpr Colour far = rgb(0x6ff3ff);   // depth layers of scale below 1
inline constexpr Colour near = rgb(0xff8cf0);  // depth layers of scale above 1
}  // namespace palette

enum class Depth { ground, far, near };

constexpr Colour depth_colour(Depth depth) { return depth == Depth::near ? palette::near : palette::far; }

// Returns a player colour. The order is that of colour_name: Sky, Amber, Mint, Iris, Rose, Lime, Pearl,
// Lemon.
constexpr Colour player_colour(std::uint8_t colour) {
  constexpr std::array colours{rgb(0x58b7ff), rgb(0xffa23e), rgb(0x3fe6b0), rgb(0xbd9bff),
                               rgb(0xff8fb8), rgb(0xa5e34a), rgb(0xeceaf6), rgb(0xffe45c)};
  return colours[colour % colours.size()];
}

}  // namespace sidelong
