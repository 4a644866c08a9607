#include "client/render/surface.hpp"

#include <bit>

#include <SFML/Graphics.hpp>

#include "client/render/painter.hpp"
#include "client/render/sfml_versions.hpp"
#include "shared/base/error.hpp"

namespace sidelong {

// SFML gets none of the window's events, so it is told the size.
class Surface::Target : public sf::RenderWindow {
 public:
  using RenderWindow::RenderWindow;

  sf::Vector2u getSize() const override { return sf::Vector2u(sf::Vector2i(size.x, size.y)); }

  Cell size{1, 1};
  Painter painter;
};

Surface::Surface(std::uintptr_t window, bool vsync) {
  sf::err().rdbuf(nullptr);  // silences SFML's harmless warnings, such as for a display without vsync
  target_ = std::make_unique<Target>(std::bit_cast<sf::WindowHandle>(window));
  if (!target_->isOpen() || !target_->setActive())
    throw Error("the display has no OpenGL; install a graphics driver, such as Debian's libgl1-mesa-dri");
  target_->setVerticalSyncEnabled(vsync);
}

Surface::~Surface() = default;

void Surface::show(const Scene& scene) {
  target_->size = scene.size;
  target_->painter.paint(*target_, scene);
  target_->display();
}

Image Surface::picture_of(const Scene& scene) {
  sf::RenderTexture texture;
  if (!give_size(texture, scene.size)) throw Error("the graphics driver cannot draw a screenshot");
  texture.clear();
  target_->painter.paint(texture, scene);
  texture.display();
  const sf::Image painted = texture.getTexture().copyToImage();
  Image image = Image::sized(scene.size);
  const std::uint8_t* from = painted.getPixelsPtr();
  for (Colour& pixel : image.pixels) {
    pixel = {from[0], from[1], from[2], 255};
    from += 4;
  }
  return image;
}

}  // namespace sidelong
