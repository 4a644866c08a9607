#pragma once

#include "client/canvas/scene.hpp"

namespace sidelong {

// Renders the game's icon, for its window and the desktop: a player on a pinned platform at dusk.
Image icon_picture(int side);

}  // namespace sidelong
