#pragma once

#include <compare>
#include <cstdint>

namespace sidelong {

// A number of cells with 16 fractional bits. The simulation uses no floating point, so that every
// compiler gives the same result.
struct Fixed {
  static constexpr int fraction_bits = 16;
  static constexpr std::int32_t units_per_cell = 1 << fraction_bits;

  std::int32_t units = 0;

  static constexpr Fixed whole(int cells) { return {cells * units_per_cell}; }

  // For constants and for numbers from files, which the caller has checked to be within ±32,767.
  static constexpr Fixed nearest(double cells) {
    return {static_cast<std::int32_t>(cells * units_per_cell + (cells < 0 ? -0.5 : 0.5))};
  }

  constexpr int floor() const { return units >> fraction_bits; }
  constexpr int ceil() const { return (units + units_per_cell - 1) >> fraction_bits; }
  constexpr double to_double() const { return static_cast<double>(units) / units_per_cell; }

  constexpr Fixed operator-() const { return {-units}; }
  constexpr Fixed operator+(Fixed other) const { return {units + other.units}; }
  constexpr Fixed operator-(Fixed other) const { return {units - other.units}; }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  constexpr Fixed operator*(int factor) const { return {units * factor}; }
  // Rounds towards zero, so that left and right behave alike.
  constexpr Fixed operator/(int divisor) const { return {units / divisor}; }

  constexpr auto operator<=>(const Fixed&) const = default;
};

inline constexpr Fixed one_unit{1};
inline constexpr Fixed one_cell = Fixed::whole(1);
inline constexpr Fixed half_cell = one_cell / 2;
inline constexpr Fixed quarter_cell = one_cell / 4;

consteval Fixed operator""_cells(long double cells) { return Fixed::nearest(static_cast<double>(cells)); }
consteval Fixed operator""_cells(unsigned long long cells) { return Fixed::whole(static_cast<int>(cells)); }

constexpr Fixed magnitude(Fixed value) { return value.units < 0 ? -value : value; }
constexpr int sign(Fixed value) { return (value.units > 0) - (value.units < 0); }

// Returns value × numerator / denominator, rounded towards zero.
constexpr Fixed fraction_of(Fixed value, std::int64_t numerator, std::int64_t denominator) {
  return {static_cast<std::int32_t>(value.units * numerator / denominator)};
}

// Rounds towards zero.
constexpr Fixed multiply(Fixed a, Fixed b) { return fraction_of(a, b.units, Fixed::units_per_cell); }

constexpr Fixed multiply_down(Fixed a, Fixed b) {
  return {static_cast<std::int32_t>((std::int64_t{a.units} * b.units) >> Fixed::fraction_bits)};
}

// The divisor must be positive.
constexpr Fixed divide_up(Fixed dividend, Fixed divisor) {
  const std::int64_t wide = std::int64_t{dividend.units} * Fixed::units_per_cell;
  return {static_cast<std::int32_t>(wide / divisor.units + (wide % divisor.units > 0 ? 1 : 0))};
}

// Moves `value` by at most `step` towards `target`.
constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
  if (magnitude(target - value) <= step) return target;
  return value < target ? value + step : value - step;
}

}  // namespace sidelong
