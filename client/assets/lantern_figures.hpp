#pragma once

#include <array>
#include <string_view>

#include "client/assets/terrain_figures.hpp"

// Lanterns and their layers. Each of a level's lanterns has a colour and an emblem, by its index.
namespace sidelong {

inline constexpr std::array<std::string_view, 4> emblem_names{"star", "moon", "clover", "heart"};

constexpr Colour lantern_colour(std::size_t lantern) {
  constexpr std::array colours{rgb(0xffc43d), rgb(0x9db4ff), rgb(0x8fe868), rgb(0xffc9d4)};
  return colours[lantern % colours.size()];
}

// The variant of these two is the lantern's index.
extern const Figure lantern_figure;
extern const Figure emblem_figure;  // one cell across

// A layer is lit while somebody bears its lantern, and a ghost to those whom it does not touch.
enum class SlabLook { resting, lit, ghost };

constexpr int lantern_slab_variant(int joins, int lantern, SlabLook look, bool one_way) {
  return (joins & joined::sides) | lantern << 4 | (one_way ? 64 : 0) | static_cast<int>(look) << 7;
}
extern const Figure lantern_slab_figure;

}  // namespace sidelong
