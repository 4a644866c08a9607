#include "client/render/painter.hpp"

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <gtest/gtest.h>

#include "client/render/sfml_versions.hpp"
#include "tests/e2e/virtual_display.hpp"
#include "tests/support/ascii_level.hpp"
#include "tests/view/rendered_round.hpp"

namespace sidelong {
namespace {

// Returns the fraction of pixels that clearly differ.
double disagreement(const sf::Image& painted, const Image& expected) {
  int count = 0;
  for (int y = 0; y < expected.height; ++y) {
    for (int x = 0; x < expected.width; ++x) {
      const std::uint8_t* const a = painted.getPixelsPtr() + std::ptrdiff_t{4} * (y * expected.width + x);
      const Colour b = expected.at(x, y);
      if (std::max({std::abs(a[0] - b.r), std::abs(a[1] - b.g), std::abs(a[2] - b.b)}) > 8) ++count;
    }
  }
  return 1.0 * count / std::ssize(expected.pixels);
}

// The other tests look at scenes through the rasteriser, so this is what ties them to the window.
TEST(Painter, AgreesWithTheSoftwareRasteriserAsTheAtlasFills) {
  const VirtualDisplay display;
  setenv("DISPLAY", display.name().c_str(), 1);
  RenderedRound round(share_level(ascii_level({"....o...--....", ".S.....E..^.G.", "#####==#######"})),
                      ModeId::race, 3);
  round.window = {683, 385};
  sf::RenderTexture target;
  ASSERT_TRUE(give_size(target, round.window));
  Painter painter;
  for (const bool adds_glyphs : {false, true}) {
    round.options.debug = adds_glyphs;
    const Image expected = round.picture();
    painter.paint(target, round.canvas.scene());
    target.display();
    EXPECT_LT(disagreement(target.getTexture().copyToImage(), expected), 0.002);
  }
}

}  // namespace
}  // namespace sidelong
