#include "client/view/sight.hpp"

#include "client/view/depth.hpp"

namespace sidelong {
namespace {

constexpr double regrowing_ticks = 12;

void draw_art(const Sight& sight, bool in_front) {
  if (sight.is_miniature()) return;
  for (std::size_t i = 0; i < sight.level.art.layers.size(); ++i) {
    const ArtLayer& art = sight.level.art.layers[i];
    if (art.in_front != in_front) continue;
    draw_art_layer(sight, i,
                   art.depth_layer < 0 ? Transform::moving(drawn_position({}, art.scale, sight.view_camera))
                                       : layer_to_world(sight.level.layers[art.depth_layer], sight.viewer));
  }
}

}  // namespace

Presence presence_of(const Sight& sight, ThingId thing) {
  const Mark* mark = sight.fates.find(thing);
  if (!mark) return {};
  // A mark can be a tick ahead of the frame that is being drawn.
  if (sight.tick < mark->gone_from && mark->made < mark->gone_from) {
    const double phase = sight.tick * 2.1 + thing;
    return {1, Vec2{std::sin(phase), std::cos(phase * 1.3)} * 0.06};
  }
  return {smooth_step((sight.tick - mark->gone_until) / regrowing_ticks + 0.5), {}};
}

void draw_level_behind(const Sight& sight) {
  draw_art(sight, false);
  // Depth layers go over the ground whichever way they lie, and things over all terrain: what can be touched
  // must never be hidden.
  const auto for_each_layer = [&](auto draw) {
    for (const Depth depth : {Depth::ground, Depth::far, Depth::near}) {
      for (const Layer& layer : sight.level.layers) {
        if (depth_of(layer) == depth) draw(sight, layer);
      }
    }
  };
  for_each_layer(draw_terrain);
  if (sight.controls && !sight.is_miniature()) draw_signs(sight);
  for_each_layer(draw_things);
}

void draw_level_in_front(const Sight& sight) { draw_art(sight, true); }

}  // namespace sidelong
