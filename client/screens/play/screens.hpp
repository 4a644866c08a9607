#pragma once

#include "client/screens/play/start.hpp"

namespace sidelong {

// The screens of a game in progress.

ScreenPtr game_screen(SeatingPlan seating, std::optional<JoinPlan> joined);
// `seat` is the seat whose player opened the menu.
ScreenPtr pause_screen(std::size_t seat);
ScreenPtr players_screen();
ScreenPtr views_screen();
ScreenPtr chat_screen();

}  // namespace sidelong
