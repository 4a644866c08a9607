#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// Chooses the level, mode and bots of a game on our own server.
ScreenPtr picker_screen(ScreenStack& stack);

}  // namespace sidelong
