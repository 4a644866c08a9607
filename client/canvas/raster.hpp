#pragma once

#include "client/canvas/scene.hpp"

namespace sidelong {

// Paints a scene without a display, by the rules that OpenGL follows. What it does not cover is clear.
Image rasterise(const Scene& scene);

}  // namespace sidelong
