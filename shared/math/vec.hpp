#pragma once

#include <algorithm>
#include <cmath>

#include "shared/math/fixed.hpp"

namespace sidelong {

enum class Axis { x, y };

constexpr Axis other(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }

// A point or a direction; y is up.
template <typename T>
struct Pair {
  T x{};
  T y{};

  constexpr T& operator[](Axis axis) { return axis == Axis::x ? x : y; }
  constexpr T operator[](Axis axis) const { return axis == Axis::x ? x : y; }

  constexpr Pair operator-() const { return {-x, -y}; }
  constexpr Pair operator+(Pair b) const { return {x + b.x, y + b.y}; }
  constexpr Pair operator-(Pair b) const { return {x - b.x, y - b.y}; }
  constexpr Pair& operator+=(Pair b) { return *this = *this + b; }
  constexpr Pair& operator-=(Pair b) { return *this = *this - b; }
  constexpr Pair operator*(auto factor) const { return {x * factor, y * factor}; }
  constexpr Pair operator/(auto divisor) const { return {x / divisor, y / divisor}; }

  constexpr bool operator==(const Pair&) const = default;
};

using FixedVec = Pair<Fixed>;  // in the simulation
using Cell = Pair<int>;        // in a grid
using Vec2 = Pair<double>;     // in the presentation, which never feeds back into the simulation

constexpr Cell cell_of(FixedVec point) { return {point.x.floor(), point.y.floor()}; }
constexpr FixedVec corner_of(Cell cell) { return {Fixed::whole(cell.x), Fixed::whole(cell.y)}; }
constexpr FixedVec centre_of(Cell cell) { return corner_of(cell) + FixedVec{half_cell, half_cell}; }

constexpr Vec2 to_vec2(FixedVec v) { return {v.x.to_double(), v.y.to_double()}; }
constexpr FixedVec to_fixed_vec(Vec2 v) { return {Fixed::nearest(v.x), Fixed::nearest(v.y)}; }

constexpr Vec2 lerp(Vec2 from, Vec2 to, double alpha) { return from + (to - from) * alpha; }
inline double length(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }

// The length is rounded down. IEEE 754 defines the square root exactly, so it is the same everywhere.
inline Fixed length(FixedVec v) {
  const std::int64_t squared = std::int64_t{v.x.units} * v.x.units + std::int64_t{v.y.units} * v.y.units;
  return {static_cast<std::int32_t>(std::fmin(std::sqrt(static_cast<double>(squared)), INT32_MAX))};
}

// Returns the greater magnitude of the two axes.
constexpr Fixed longer_axis(FixedVec v) { return std::max(magnitude(v.x), magnitude(v.y)); }

constexpr FixedVec fraction_of(FixedVec v, std::int64_t numerator, std::int64_t denominator) {
  return {fraction_of(v.x, numerator, denominator), fraction_of(v.y, numerator, denominator)};
}

}  // namespace sidelong
