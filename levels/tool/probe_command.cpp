#include "levels/tool/probe_command.hpp"

#include <fmt/format.h>

#include "shared/sim/terrain.hpp"

namespace sidelong {

void print_probe(const LevelArgument& argument, Vec2 position) {
  const LevelPtr level = open_level(argument).level;
  const LevelState untouched;
  const Terrain terrain{*level, untouched};
  const Body body{.position = to_fixed_vec(position)};
  Sides flags = 0;
  for (const Layer& layer : level->layers) {
    if (!layer.is_depth()) flags = terrain.flags({&layer}, body);
    if (flags == 0) continue;
    // An axis that does not snap keeps the number as it was typed.
    const Vec2 snapped = to_vec2(snap(body.position - layer.origin, flags) + layer.origin);
    for (const Axis axis : {Axis::x, Axis::y}) {
      if (flags & sides_across(axis)) position[axis] = snapped[axis];
    }
    break;
  }
  fmt::print("{{\"flags\": {}, \"x\": {}, \"y\": {}}}\n", flags, position.x, position.y);
}

}  // namespace sidelong
