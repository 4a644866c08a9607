#include "client/canvas/shape.hpp"

#include <numbers>
#include <utility>

namespace sidelong {
namespace {

Rect joined(const Rect& a, const Rect& b) {
  return Rect::between({std::min(a.x, b.x), std::min(a.y, b.y)},
                       {std::max(a.right(), b.right()), std::max(a.bottom(), b.bottom())});
}

// Returns where the segment is nearest to `point`, from 0 at `from` to 1 at `to`.
double fraction_along(Vec2 from, Vec2 to, Vec2 point) {
  const Vec2 way = to - from;
  return std::clamp(dot(point - from, way) / (dot(way, way) + 1e-12), 0.0, 1.0);
}

}  // namespace

Shape disc(Vec2 centre, double radius) {
  return {Rect::around(centre, {}).grown(radius), [=](Vec2 p) { return length(p - centre) - radius; }};
}

Shape oval(Vec2 centre, Vec2 radii) {
  return {Rect::around(centre, radii * 2), [=](Vec2 p) {
            const Vec2 unit{(p.x - centre.x) / radii.x, (p.y - centre.y) / radii.y};
            const double slope = length(Vec2{unit.x / radii.x, unit.y / radii.y});
            const double deepest = -std::min(radii.x, radii.y);
            return slope > 0 ? std::max(deepest, length(unit) * (length(unit) - 1) / slope) : deepest;
          }};
}

Shape box_shape(const Rect& rect, double corner_radius) {
  return {rect, [=](Vec2 p) {
            const Vec2 out{std::abs(p.x - rect.centre().x) - rect.width / 2 + corner_radius,
                           std::abs(p.y - rect.centre().y) - rect.height / 2 + corner_radius};
            return length(Vec2{std::max(out.x, 0.0), std::max(out.y, 0.0)}) +
                   std::min(std::max(out.x, out.y), 0.0) - corner_radius;
          }};
}

Shape polygon(std::vector<Vec2> corners) {
  Rect bounds = Rect::around(corners.front(), {});
  for (const Vec2 corner : corners) bounds = joined(bounds, Rect::around(corner, {}));
  return {bounds, [corners = std::move(corners)](Vec2 p) {
            double nearest = 1e9;
            bool inside = false;
            Vec2 a = corners.back();
            for (const Vec2 b : corners) {
              nearest = std::min(nearest, length(p - lerp(a, b, fraction_along(a, b, p))));
              if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
                inside = !inside;
              }
              a = b;
            }
            return inside ? -nearest : nearest;
          }};
}

Shape stroke(Vec2 from, Vec2 to, double from_radius, double to_radius) {
  return {joined(disc(from, from_radius).bounds, disc(to, to_radius).bounds), [=](Vec2 p) {
            const double fraction = fraction_along(from, to, p);
            return length(p - lerp(from, to, fraction)) - from_radius - (to_radius - from_radius) * fraction;
          }};
}

Shape curve(Vec2 from, Vec2 bend, Vec2 to, double from_radius, double to_radius) {
  constexpr int pieces = 6;
  const auto piece = [&](int i) {
    const auto point = [&](double t) { return lerp(lerp(from, bend, t), lerp(bend, to, t), t); };
    const double start = 1.0 * i / pieces;
    const double end = (i + 1.0) / pieces;
    return stroke(point(start), point(end), std::lerp(from_radius, to_radius, start),
                  std::lerp(from_radius, to_radius, end));
  };
  Shape whole = piece(0);
  for (int i = 1; i < pieces; ++i) whole = std::move(whole) | piece(i);
  return whole;
}

Shape star(Vec2 centre, int points, double inner_radius, double outer_radius) {
  std::vector<Vec2> corners;
  for (int i = 0; i < 2 * points; ++i) {
    const double angle = std::numbers::pi * i / points;
    corners.push_back(centre +
                      Vec2{std::sin(angle), std::cos(angle)} * (i % 2 ? inner_radius : outer_radius));
  }
  return polygon(std::move(corners));
}

Shape grown(Shape shape, double margin) {
  return {shape.bounds.grown(margin),
          [=, inner = std::move(shape.distance)](Vec2 p) { return inner(p) - margin; }};
}

Shape rim(Shape shape, double thickness) {
  return {shape.bounds, [=, inner = std::move(shape.distance)](Vec2 p) {
            return std::abs(inner(p) + thickness / 2) - thickness / 2;
          }};
}

Shape moved(Shape shape, Vec2 by) {
  return {shape.bounds.moved(by), [=, inner = std::move(shape.distance)](Vec2 p) { return inner(p - by); }};
}

Shape mirrored(Shape shape) {
  return {joined(shape.bounds, Transform::scaling({-1, 1}).bounds_of(shape.bounds)),
          [inner = std::move(shape.distance)](Vec2 p) { return std::min(inner(p), inner({-p.x, p.y})); }};
}

Shape operator|(Shape a, Shape b) {
  return {joined(a.bounds, b.bounds), [first = std::move(a.distance), second = std::move(b.distance)](
                                          Vec2 p) { return std::min(first(p), second(p)); }};
}

Shape operator&(Shape a, Shape b) {
  return {a.bounds.within(b.bounds), [first = std::move(a.distance), second = std::move(b.distance)](Vec2 p) {
            return std::max(first(p), second(p));
          }};
}

Shape operator-(Shape a, Shape b) {
  return {a.bounds, [first = std::move(a.distance), second = std::move(b.distance)](Vec2 p) {
            return std::max(first(p), -second(p));
          }};
}

}  // namespace sidelong
