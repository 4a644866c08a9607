#pragma once

#include "client/assets/terrain_figures.hpp"

// Moving platforms, doors and switches. A circuit has a colour and a face of a die, which repeat after six.
namespace sidelong {

inline constexpr int circuit_looks = 6;

constexpr Colour circuit_colour(int circuit) {
  constexpr std::array<Colour, circuit_looks> colours{rgb(0xff9a4d), rgb(0x4fe0c8), rgb(0xc2a3ff),
                                                      rgb(0xdcef5a), rgb(0x6fb8ff), rgb(0xf2e6d8)};
  return colours[circuit % circuit_looks];
}

// Cells, like those of terrain_figures.hpp.
extern const Figure moving_solid_figure;     // variant: joins
extern const Figure moving_platform_figure;  // variant: joins

constexpr int door_variant(int joins, int circuit) { return joins | circuit % circuit_looks << 4; }
extern const Figure door_figure;

constexpr int die_variant(int circuit, bool is_on) { return circuit % circuit_looks * 2 + (is_on ? 1 : 0); }
extern const Figure die_figure;

extern const Figure cog_figure;
extern const Figure lever_base_figure;    // stands on the origin
extern const Figure lever_handle_figure;  // variant: the circuit; turns about the origin

}  // namespace sidelong
