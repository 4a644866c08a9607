#pragma once

#include <SDL_events.h>

#include "client/input/controls.hpp"

namespace sidelong {

// Passes a key, typed text or a paste on. Keys go by their place, whatever the layout.
void pass_keyboard_event(const SDL_Event& event, Controls& controls, Time now);
void pass_mouse_event(const SDL_Event& event, Controls& controls);

// Returns what the keys type on the current layout.
KeyLabels key_labels();

}  // namespace sidelong
