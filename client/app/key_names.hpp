#pragma once

#include <SFML/Window/Event.hpp>

#include "client/input/bindings.hpp"

namespace sidelong {

// By where the key lies, with SFML 2.6. SFML 2.5 knows only what is printed on it. Empty for a key that
// SFML does not know.
Control control_of(const sf::Event::KeyEvent& key);

}  // namespace sidelong
