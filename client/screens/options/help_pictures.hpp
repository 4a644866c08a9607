#pragma once

#include "client/screens/widgets/ui.hpp"

// The looping pictures of How to play. Each fills `area`, which is 900 × 290, at `seconds` into its loop.
namespace sidelong {

void draw_moving_lesson(Ui& ui, const Rect& area, double seconds);
void draw_pin_lesson(Ui& ui, const Rect& area, double seconds);
void draw_lantern_lesson(Ui& ui, const Rect& area, double seconds);

}  // namespace sidelong
