#pragma once

#include <algorithm>
#include <span>

#include "shared/protocol/lantern_state.hpp"
#include "shared/protocol/seat_delta.hpp"

namespace sidelong {

// Delta-codes a lantern exactly, as a change from `age` ticks before.

void code_point(auto& stream, FixedVec& point, FixedVec expected) {
  for (const Axis axis : {Axis::x, Axis::y}) {
    code_length(stream, point[axis], expected[axis], limits::min_body_position, limits::max_body_position);
  }
}

void code_optional_point(auto& stream, std::optional<FixedVec>& point, FixedVec expected) {
  if (!stream.flag(point.has_value())) return;
  if (!point) point.emplace();
  code_point(stream, *point, expected);
}

void code_path(auto& stream, std::vector<FixedVec>& path, std::span<const FixedVec> before, Tick age) {
  constexpr std::size_t overlap = LanternState::overlap;
  const bool continues = !before.empty() && stream.flag(path.size() == age + overlap);
  auto size = static_cast<std::uint32_t>(continues ? age + overlap : path.size());
  if (!continues) stream.number(size, 6);
  if (size < overlap || size > Lantern::path_ticks) throw Malformed("a lantern's path has a wrong length");
  path.resize(size);
  if (continues) {
    std::ranges::copy(before.last(overlap), path.begin());
  } else {
    for (std::size_t i = 0; i < overlap; ++i) code_point(stream, path[i], i == 0 ? FixedVec{} : path[i - 1]);
  }
  const std::span rest = std::span(path).subspan(overlap);
  if (stream.flag(std::ranges::count(rest, path[overlap - 1]) == std::ssize(rest))) {
    std::ranges::fill(rest, path[overlap - 1]);
    return;
  }
  // This prediction is exact under a steady acceleration.
  for (std::size_t i = overlap; i < size; ++i)
    code_point(stream, path[i], (path[i - 1] - path[i - 2]) * 3 + path[i - 3]);
}

void code_lantern(auto& stream, LanternState& state, const LanternState& before, Tick age) {
  code_bits_if_changed(stream, state.bearer, before.bearer, 16);
  code_bits_if_changed(stream, state.bearer_age, std::min(before.bearer_age + age, Lantern::path_ticks), 7);
  code_bits_if_changed(stream, state.copy_lag, before.copy_lag, 6);
  code_path(stream, state.path, before.path, age);
  code_optional_point(stream, state.target, before.target.value_or(state.path.back()));
  code_optional_point(stream, state.copy_position, state.path.back());
}

}  // namespace sidelong
