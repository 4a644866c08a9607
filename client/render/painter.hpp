#pragma once

#include <memory>

#include "client/canvas/scene.hpp"

namespace sf {
class RenderTarget;
}

namespace sidelong {

// Paints scenes with SFML, and keeps their images as textures for as long as the images live.
class Painter {
 public:
  Painter();
  ~Painter();

  // Paints a scene of the target's size. It does not clear the target, and ignores the target's view. It is
  // fastest on a target with no depth buffer, stencil or multisampling.
  void paint(sf::RenderTarget& target, const Scene& scene);

 private:
  struct Buffers;
  std::unique_ptr<Buffers> buffers_;
};

}  // namespace sidelong
