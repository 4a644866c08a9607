#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "shared/math/vec.hpp"

// The drawing calls that SFML 2 and 3 spell differently.
namespace sidelong {

// Takes a Texture or a RenderTexture. Returns false if the graphics card refuses the size.
template <typename Texture>
bool give_size(Texture& texture, Cell size) {
#if SFML_VERSION_MAJOR >= 3
  return texture.resize(sf::Vector2u(size.x, size.y));
#else
  return texture.create(size.x, size.y);
#endif
}

inline void update_rows(sf::Texture& texture, const std::uint8_t* pixels, unsigned top, unsigned count) {
#if SFML_VERSION_MAJOR >= 3
  texture.update(pixels, {texture.getSize().x, count}, {0, top});
#else
  texture.update(pixels, texture.getSize().x, count, 0, top);
#endif
}

}  // namespace sidelong
