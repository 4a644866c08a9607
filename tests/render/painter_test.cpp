#include "client/render/painter.hpp"

#include <SFML/Graphics/RenderTexture.hpp>
#include <gtest/gtest.h>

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
      const sf::Color a = painted.getPixel(x, y);
      const Colour b = expected.at(x, y);
      if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 8) ++count;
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
  ASSERT_TRUE(target.create(round.window.x, round.window.y));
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
