#pragma once

#include "client/screens/widgets/level_library.hpp"
#include "client/screens/widgets/ui.hpp"

// The pictures that describe a level in the menus.
namespace sidelong {

enum class MedalKind { time, treasures, no_deaths };

void draw_medal(Ui& ui, MedalKind kind, Vec2 centre, double radius, bool is_earned);

// Draws five bars that rise to the right, of which `difficulty` are lit.
void draw_difficulty(Ui& ui, int difficulty, Vec2 centre);

// Draws the level's picture in a frame. Reading a level and making its picture take some milliseconds, so
// that is done only if `may_load`, which it then clears.
void draw_level_picture(Ui& ui, LevelCard& card, const Rect& rect, Colour frame, bool& may_load);

}  // namespace sidelong
