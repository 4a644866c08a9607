#pragma once

#include <string>
#include <string_view>

#include "client/canvas/canvas.hpp"

// The pictures and number formats that the menus and the HUD share.
namespace sidelong {

// Covers the canvas with a theme's landscape, `seconds` into a slow drift. The themes are dusk, meadow,
// night and cave; any other name means dusk.
void draw_backdrop(Canvas& canvas, std::string_view theme, double seconds);

// Draws a player's character with its body `size` pixels high; headgear reaches half as much again above. It
// breathes and blinks as `seconds` pass, and hops while `cheering`.
void draw_portrait(Canvas& canvas, std::uint8_t colour, Vec2 centre, double size, double seconds = 0,
                   bool cheering = false);

void draw_coin_icon(Canvas& canvas, Vec2 centre, double size);

// Formats a time, such as "0:42.18".
std::string clock_text(double ticks);
// Formats a rank, such as "1st" or "2nd".
std::string place_text(int place);

}  // namespace sidelong
