#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

// Shows a guest the level that the host is looking at, while the host is choosing.
void show_browsing(ScreenStack& stack, Ui& ui);

}  // namespace sidelong
