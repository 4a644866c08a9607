#pragma once

#include "client/screens/start.hpp"

// The screens that open one another. Each is a file of its own name.
namespace sidelong {

ScreenPtr title_screen();
ScreenPtr host_screen();
ScreenPtr join_screen();
ScreenPtr replays_screen(ScreenStack& stack);
ScreenPtr settings_screen();
ScreenPtr controls_screen(Hardware first_shown);

// Follows the players with these names, and more up to `players`; with neither, the people. Throws Error.
ScreenPtr watch_screen(ScreenStack& stack, const std::filesystem::path& replay, std::size_t players = 0,
                       const std::vector<std::string>& names = {});

// These need a game.
ScreenPtr game_screen(SeatingPlan seating, std::optional<JoinPlan> joined);
ScreenPtr picker_screen(ScreenStack& stack);
// `seat` is the one that asked for it.
ScreenPtr pause_screen(std::size_t seat);
ScreenPtr players_screen();
ScreenPtr views_screen();
ScreenPtr chat_screen();

}  // namespace sidelong
