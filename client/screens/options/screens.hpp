#pragma once

#include "client/screens/stack/screen_stack.hpp"

namespace sidelong {

ScreenPtr settings_screen();
ScreenPtr assists_screen();
ScreenPtr help_screen();
ScreenPtr controls_screen(Hardware first_shown);

}  // namespace sidelong
