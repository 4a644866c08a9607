#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// Chooses a level or a cup, and the bots, for a game that we control. Throws Error.
ScreenPtr picker_screen(ScreenStack& stack);

}  // namespace sidelong
