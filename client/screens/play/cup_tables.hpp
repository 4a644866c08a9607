#pragma once

#include "client/screens/widgets/ui.hpp"

// What a round's results say of the cup that it belongs to.
namespace sidelong {

// Shows how near the leaders are to the target.
void draw_cup_race(Ui& ui, const Frame& frame, const Rect& area);

// Shows the first three of a finished cup on their steps, and lists those who follow.
void draw_podium(Ui& ui, const Results& results, const Rect& area, double seconds);

}  // namespace sidelong
