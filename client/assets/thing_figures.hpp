#pragma once

#include "client/assets/palette.hpp"
#include "client/canvas/shape_painter.hpp"

// Things to touch, and small symbols. Each is centred on the origin unless it says otherwise.
namespace sidelong {

extern const Figure coin_figure;
extern const Figure halo_figure;     // by Depth: a ring for far, a diamond for near; it goes round one cell
extern const Figure enemy_figure;    // faces right; variants 0 and 1 are its steps
extern const Figure wings_figure;    // for an enemy with no ground under it
extern const Figure spikes_figure;   // by Depth; fills a cell and points up
extern const Figure burr_figure;     // by Depth; a hazard with nothing to stand on
extern const Figure saw_figure;      // by Depth; one cell across
extern const Figure spring_figure;   // by Depth; stands on the origin, for a box of one cell by a half
extern const Figure pole_figure;     // stands on the origin
extern const Figure flag_figure;     // white; flies to the right of the origin
extern const Figure chequer_figure;  // one cell of the finish's banner
extern const Figure pin_figure;      // white; its point is at the origin

// White, and one cell across.
enum class Symbol { dot, sparkle, ring, chip, heart, arrow, signal };
extern const Figure symbol_figure;
extern const Figure small_symbol_figure;  // a quarter of the size, so that specks do not flicker

inline constexpr double ripple_size = 3;
extern const Figure ripple_figure;  // a white ring, that many cells across

}  // namespace sidelong
