#pragma once

#include "client/canvas/scene.hpp"

namespace sidelong {

// Rasterises a scene in software, by OpenGL's rules. Pixels that it does not cover are transparent.
Image rasterise(const Scene& scene);

}  // namespace sidelong
