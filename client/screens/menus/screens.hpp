#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// The title screen, and the screens that it opens before any game has started.

ScreenPtr title_screen();
ScreenPtr host_screen();
ScreenPtr join_screen();
// Makes, lists and joins the rooms on a server. Throws Error.
ScreenPtr rooms_screen(ScreenStack& stack, const Address& server, bool spectates);
ScreenPtr replays_screen(ScreenStack& stack);

// Follows the players with these names, and more up to `players`; with neither, the humans. Throws Error.
ScreenPtr watch_screen(ScreenStack& stack, const std::filesystem::path& replay, std::size_t players = 0,
                       const std::vector<std::string>& names = {});

}  // namespace sidelong
