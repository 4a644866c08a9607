#pragma once

#include <SFML/Window/Event.hpp>

#include "client/input/bindings.hpp"

namespace sidelong {

// Names a key by its physical position with SFML 2.6, and by its printed label with SFML 2.5. Returns an
// empty name for a key that SFML does not know.
Control control_of(const sf::Event::KeyEvent& key);

}  // namespace sidelong
