#include "client/canvas/raster.hpp"

#include <array>

namespace sidelong {
namespace {

Colour sample(const Image& image, double u, double v) {
  const int x = floor_of(u - 0.5);
  const int y = floor_of(v - 0.5);
  const auto texel = [&](int right, int down) {
    return image.at(std::clamp(x + right, 0, image.width - 1), std::clamp(y + down, 0, image.height - 1));
  };
  // Add half a step, since `mix` rounds its weight down.
  const double across = u - 0.5 - x + 1.0 / 512;
  const double down = v - 0.5 - y + 1.0 / 512;
  return mix(mix(texel(0, 0), texel(1, 0), across), mix(texel(0, 1), texel(1, 1), across), down);
}

// Returns the first pixel whose centre is at or past `edge`, so triangles that share an edge share no pixel.
int first_pixel(double edge, double low, double high) { return ceil_of(std::clamp(edge, low, high) - 0.5); }

double edge_at(const Vertex& top, const Vertex& bottom, double y) {
  return top.x + (y - top.y) / (double{bottom.y} - top.y) * (double{bottom.x} - top.x);
}

void paint_triangle(Image& target, const Batch& batch, std::array<Vertex, 3> corners) {
  std::ranges::sort(corners, {}, &Vertex::y);
  const Vertex& a = corners[0];
  const Vertex& b = corners[1];
  const Vertex& c = corners[2];
  const Transform from_barycentric{
      Vec2{b.x, b.y} - Vec2{a.x, a.y}, Vec2{c.x, c.y} - Vec2{a.x, a.y}, {a.x, a.y}};
  if (from_barycentric.x_axis.x * from_barycentric.y_axis.y ==
      from_barycentric.x_axis.y * from_barycentric.y_axis.x)
    return;
  const Transform to_barycentric = from_barycentric.inverse();
  const bool is_flat = a.colour == b.colour && a.colour == c.colour;
  const auto colour_at = [&](Vec2 pixel) {
    const Vec2 weights = to_barycentric(pixel);
    const auto blend = [&](double at_a, double at_b, double at_c) {
      return at_a + (at_b - at_a) * weights.x + (at_c - at_a) * weights.y;
    };
    const auto channel = [&](std::uint8_t Colour::* part) {
      return static_cast<std::uint8_t>(
          std::clamp(blend(a.colour.*part, b.colour.*part, c.colour.*part) + 0.5, 0.0, 255.0));
    };
    const Colour colour =
        is_flat ? a.colour
                : Colour{channel(&Colour::r), channel(&Colour::g), channel(&Colour::b), channel(&Colour::a)};
    return batch.image ? tinted(sample(*batch.image, blend(a.u, b.u, c.u), blend(a.v, b.v, c.v)), colour)
                       : colour;
  };
  const Rect& clip = batch.clip;
  for (int y = first_pixel(a.y, clip.y, clip.bottom()), bottom = first_pixel(c.y, clip.y, clip.bottom());
       y < bottom; ++y) {
    const double row = y + 0.5;
    const auto [left, right] =
        std::minmax({edge_at(a, c, row), row < b.y ? edge_at(a, b, row) : edge_at(b, c, row)});
    for (int x = first_pixel(left, clip.x, clip.right()), end = first_pixel(right, clip.x, clip.right());
         x < end; ++x) {
      const Colour colour = colour_at({x + 0.5, row});
      target.at(x, y) = batch.opaque ? colour : over(colour, target.at(x, y));
    }
  }
}

}  // namespace

Image rasterise(const Scene& scene) {
  Image target = Image::sized(scene.size);
  for (const Batch& batch : scene.batches) {
    for (std::size_t i = batch.first; i < batch.first + batch.count; i += 3) {
      paint_triangle(target, batch, {scene.vertices[i], scene.vertices[i + 1], scene.vertices[i + 2]});
    }
  }
  return target;
}

}  // namespace sidelong
