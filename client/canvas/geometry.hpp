#pragma once

#include <algorithm>
#include <cmath>

#include "shared/math/vec.hpp"

namespace sidelong {

// Rounds down to an int, clamping huge values so that they cannot overflow.
inline int floor_of(double value) { return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9))); }
inline int ceil_of(double value) { return -floor_of(-value); }
constexpr Vec2 to_vec2(Cell cell) { return {1.0 * cell.x, 1.0 * cell.y}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

// Eases from 0 to 1 as `fraction` goes from 0 to 1, and is clamped outside that range.
constexpr double smooth_step(double fraction) {
  const double t = std::clamp(fraction, 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

// A rectangle. (x, y) is its minimum corner: the top left on screen, the bottom left in the world.
struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static constexpr Rect between(Vec2 low, Vec2 high) {
    return {low.x, low.y, high.x - low.x, high.y - low.y};
  }
  static constexpr Rect around(Vec2 centre, Vec2 size) {
    return between(centre - size / 2, centre + size / 2);
  }

  constexpr Vec2 low() const { return {x, y}; }
  constexpr Vec2 high() const { return {x + width, y + height}; }
  constexpr Vec2 size() const { return {width, height}; }
  constexpr Vec2 centre() const { return {x + width / 2, y + height / 2}; }
  constexpr double right() const { return x + width; }
  constexpr double bottom() const { return y + height; }  // the maximum y, which is the bottom on screen
  constexpr bool empty() const { return width <= 0 || height <= 0; }

  constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
  // Returns the rectangle grown by `margin` on every side; a negative margin shrinks it.
  constexpr Rect grown(double margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  constexpr Rect within(const Rect& b) const {
    return between({std::max(x, b.x), std::max(y, b.y)},
                   {std::min(right(), b.right()), std::min(bottom(), b.bottom())});
  }
  // Returns the rectangle with each edge rounded to the nearest whole number.
  Rect snapped() const {
    return between({std::round(x), std::round(y)}, {std::round(right()), std::round(bottom())});
  }

  constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  constexpr bool overlaps(const Rect& b) const { return !within(b).empty(); }

  constexpr bool operator==(const Rect&) const = default;
};

// A 2D affine transform, stored as the images of the unit vectors and of the origin.
struct Transform {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  static constexpr Transform moving(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
  static constexpr Transform scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}, {}}; }
  static Transform turning(double radians) {
    return {{std::cos(radians), std::sin(radians)}, {-std::sin(radians), std::cos(radians)}, {}};
  }

  constexpr Vec2 direction(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
  constexpr Vec2 operator()(Vec2 point) const { return origin + direction(point); }
  // Composes two transforms; `inner` is applied first.
  constexpr Transform operator*(const Transform& inner) const {
    return {direction(inner.x_axis), direction(inner.y_axis), (*this)(inner.origin)};
  }

  constexpr Transform inverse() const {
    const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    const Transform turned{Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area, {}};
    return turned * moving(-origin);
  }

  // Returns the axis-aligned bounding box of the transformed `rect`.
  Rect bounds_of(const Rect& rect) const {
    return Rect::around((*this)(rect.centre()),
                        {std::abs(x_axis.x) * rect.width + std::abs(y_axis.x) * rect.height,
                         std::abs(x_axis.y) * rect.width + std::abs(y_axis.y) * rect.height});
  }
};

}  // namespace sidelong
