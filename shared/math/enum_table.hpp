#pragma once

#include <array>
#include <cstddef>

namespace sidelong {

// Tables with one row for each value of an enum. `Describe` is a function with a switch over the enum, which
// returns an empty row for any other number. So a missing row fails to compile, and no bound is written down.

template <typename Enum, auto Describe>
consteval std::size_t count_values() {
  std::size_t count = 0;
  while (Describe(static_cast<Enum>(count))) ++count;
  return count;
}

template <typename Enum, auto Describe>
consteval auto list_values() {
  std::array<Enum, count_values<Enum, Describe>()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}

template <typename Enum, auto Describe>
inline constexpr auto enum_table = [] {
  std::array<typename decltype(Describe(Enum{}))::value_type, count_values<Enum, Describe>()> rows{};
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = *Describe(static_cast<Enum>(i));
  return rows;
}();

}  // namespace sidelong
