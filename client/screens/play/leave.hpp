#pragma once

#include "client/screens/stack/screen_stack.hpp"

// The menus' ways out of a game. Both ask first if this would end the game for guests.
namespace sidelong {

void request_leave(ScreenStack& stack);
void request_quit(ScreenStack& stack);

}  // namespace sidelong
