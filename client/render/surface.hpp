#pragma once

#include <cstdint>
#include <memory>

#include "client/canvas/scene.hpp"

namespace sidelong {

// Shows scenes in a window that somebody else has made, and that outlives it.
class Surface {
 public:
  // `window` is the system's handle. Throws Error if the display has no OpenGL.
  Surface(std::uintptr_t window, bool vsync);
  ~Surface();

  // The scene has the window's size.
  void show(const Scene& scene);
  // Paints the scene off the screen. Throws Error.
  Image picture_of(const Scene& scene);

 private:
  class Target;
  std::unique_ptr<Target> target_;
};

}  // namespace sidelong
