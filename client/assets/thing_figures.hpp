#pragma once

#include "client/assets/palette.hpp"
#include "client/canvas/shape_painter.hpp"

// The figures of things (coins, enemies, hazards...) and of small symbols. Each is centred on the origin
// unless its comment says otherwise.
namespace sidelong {

extern const Figure coin_figure;
// The variant is a Depth. The halo surrounds one cell: a ring if far and a diamond if near.
extern const Figure halo_figure;
extern const Figure enemy_figure;   // faces right; variants 0 and 1 are its walk frames
extern const Figure wings_figure;   // added to an enemy with no ground under it
extern const Figure spikes_figure;  // variant: a Depth; fills a cell and points up
extern const Figure burr_figure;    // variant: a Depth; a spiked ball, for a hazard in mid-air
extern const Figure saw_figure;     // variant: a Depth; one cell across
// The variant is a Depth. The spring stands on the origin, and suits a box of 1 × 0.5 cells.
extern const Figure spring_figure;
extern const Figure pole_figure;     // stands on the origin
extern const Figure flag_figure;     // white; flies to the right of the origin
extern const Figure chequer_figure;  // one cell of the finish banner
extern const Figure pin_figure;      // white; its point is at the origin

// The variants of symbol_figure. Each is white, and one cell across.
enum class Symbol { dot, sparkle, ring, chip, heart, arrow, signal };
extern const Figure symbol_figure;
extern const Figure small_symbol_figure;  // a quarter of the size, so that tiny particles do not flicker

inline constexpr double ripple_size = 3;
extern const Figure ripple_figure;  // a white ring, ripple_size cells across

}  // namespace sidelong
