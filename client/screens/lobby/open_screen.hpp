#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// Browses this computer's folders, from `folder` on, for a map to play on our own server.
ScreenPtr open_screen(const std::filesystem::path& folder);

// Plays a map in its own mode on our own server, and closes the menus. Throws Error.
void play_map(ScreenStack& stack, const std::string& file);

}  // namespace sidelong
