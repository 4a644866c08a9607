#pragma once

#include "client/screens/stack/screen_stack.hpp"
#include "client/screens/widgets/menu.hpp"

// Choosing whose views to show, for spectators and replays.
namespace sidelong {

// Shows a row for each player, which turns their view on or off. A fifth view replaces the oldest.
void show_follow_rows(Menu& menu, const Frame& frame, std::vector<PlayerId>& followed);

// Moves the first view `step` players on, past those who have a view already.
void follow_next(const Frame& frame, std::vector<PlayerId>& followed, int step);

}  // namespace sidelong
