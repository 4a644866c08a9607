#include "client/icon/icon.hpp"

#include "client/assets/ink.hpp"
#include "client/assets/theme.hpp"
#include "client/canvas/raster.hpp"
#include "client/view/character.hpp"

namespace sidelong {
namespace {

constexpr Rect icon_extent{-1.1, -1.1, 2.2, 2.2};

void draw_icon_ground(ShapePainter& painter, int /*variant*/) {
  const Theme& dusk = theme_of(ThemeId::dusk);
  const Shape tile = box_shape(icon_extent.grown(-0.07), 0.42);
  painter.fill(tile, dusk.sky[0], dusk.sky[1]);
  painter.blur(disc({0, -0.12}, 0.52), faded(dusk.sky[2], 0.8), 0.7);
  painter.fill(
      tile & polygon(
                 {{-1.1, -0.1}, {-0.7, 0.2}, {0.1, -0.5}, {0.75, 0}, {1.1, -0.3}, {1.1, -1.1}, {-1.1, -1.1}}),
      dusk.hills[2].crest, dusk.rock);
  const Shape platform = box_shape({-0.72, -0.85, 1.44, 0.27}, 0.135);
  ink(painter, platform, mix(palette::far, dusk.sky[0], 0.25), 0.05);
  painter.fill(rim(platform, 0.05), mix(palette::far, white, 0.7));
}

constexpr Figure icon_ground{icon_extent, draw_icon_ground};

}  // namespace

Image icon_picture(int side) {
  Canvas canvas;
  canvas.begin({side, side});
  const Pen pen = Pen::upright(canvas, canvas.bounds().centre(), side / icon_extent.width);
  pen.draw(icon_ground, 0, {});
  draw_character(pen, placed({0.1, -0.04}), 0, {}, 0);
  return rasterise(canvas.scene());
}

}  // namespace sidelong
