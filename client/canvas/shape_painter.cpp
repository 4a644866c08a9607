#include "client/canvas/shape_painter.hpp"

namespace sidelong {

ShapePainter::ShapePainter(const Rect& extent, double density) : density_(density) {
  // A spare pixel on each side lets an edge that touches the extent fade out.
  const Cell low{floor_of(extent.x * density) - 1, floor_of(extent.y * density) - 1};
  const Cell high{ceil_of(extent.right() * density) + 1, ceil_of(extent.bottom() * density) + 1};
  extent_ = Rect::between(to_vec2(low) / density, to_vec2(high) / density);
  image_ = Image::sized(high - low);
}

void ShapePainter::paint(const Shape& shape, Colour top, Colour bottom, double softness) {
  const double edge = std::max(softness, 1 / density_);
  const Rect area = shape.bounds.grown(edge).moved(-extent_.low());
  const int right = std::min(image_.width, ceil_of(area.right() * density_));
  const int end_row = std::min(image_.height, ceil_of(area.bottom() * density_));
  for (int row = std::max(0, floor_of(area.y * density_)); row < end_row; ++row) {
    const double y = extent_.y + (row + 0.5) / density_;
    const Colour colour = mix(bottom, top, (y - shape.bounds.y) / (shape.bounds.height + 1e-9));
    for (int column = std::max(0, floor_of(area.x * density_)); column < right;) {
      const double distance = shape.distance({extent_.x + (column + 0.5) / density_, y});
      const double cover = 0.5 - distance / edge;
      const Colour paint = premultiplied(faded(colour, softness > 0 ? smooth_step(cover) : cover));
      // Far from the outline, a whole run of pixels is the same. Some shapes overstate the distance, so it is
      // halved.
      const int end =
          std::min(right, column + std::max(1, floor_of((std::abs(distance) - edge) * density_ / 2)));
      for (; column < end && cover > 0; ++column) {
        Colour& pixel = image_.at(column, image_.height - 1 - row);
        pixel = paint.a == 255 ? paint : over(paint, pixel);
      }
      column = end;
    }
  }
}

}  // namespace sidelong
