#pragma once

#include <map>

#include "client/canvas/scene.hpp"

namespace sidelong {

// Paints scenes with WebGL, and keeps their images as textures for as long as the images live.
class PagePainter {
 public:
  void paint(const Scene& scene);

 private:
  struct Texture {
    int number = 0;
    std::size_t changes_seen = 0;
  };

  int texture_of(const ImagePtr& image);

  std::map<std::weak_ptr<const Image>, Texture, std::owner_less<>> textures_;
  int last_number_ = 0;
};

}  // namespace sidelong
