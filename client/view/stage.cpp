#include "client/view/stage.hpp"

#include "client/view/depth.hpp"

namespace sidelong {
namespace {

constexpr double regrowing_ticks = 12;

void draw_art(const Stage& stage, bool in_front) {
  if (stage.is_miniature()) return;
  for (std::size_t i = 0; i < stage.level.art.layers.size(); ++i) {
    const ArtLayer& art = stage.level.art.layers[i];
    if (art.in_front != in_front) continue;
    draw_art_layer(stage, i,
                   art.depth_layer < 0 ? Transform::moving(drawn_position({}, art.scale, stage.view_camera))
                                       : layer_to_world(stage.level.layers[art.depth_layer], stage.viewer));
  }
}

}  // namespace

Presence presence_of(const Stage& stage, ThingId thing) {
  const Mark* mark = stage.fates.find(thing);
  if (!mark) return {};
  // A mark can be a tick ahead of the frame that is being drawn.
  if (stage.tick < mark->gone_from && mark->made < mark->gone_from) {
    const double phase = stage.tick * 2.1 + thing;
    return {1, Vec2{std::sin(phase), std::cos(phase * 1.3)} * 0.06};
  }
  return {smooth_step((stage.tick - mark->gone_until) / regrowing_ticks + 0.5), {}};
}

void draw_level_behind(const Stage& stage, const ControlLabels& controls) {
  draw_art(stage, false);
  // Depth layers go over the ground whichever way they lie: what can be touched must never be hidden.
  draw_terrain(stage, stage.level.ground());
  if (!stage.is_miniature()) draw_signs(stage, controls);
  for (const Depth depth : {Depth::far, Depth::ground, Depth::near}) {
    for (const Layer& layer : stage.level.layers) {
      if (depth_of(layer) == depth && &layer != &stage.level.ground()) draw_terrain(stage, layer);
    }
    for (const Layer& layer : stage.level.layers) {
      if (depth_of(layer) == depth) draw_things(stage, layer);
    }
  }
}

void draw_level_in_front(const Stage& stage) { draw_art(stage, true); }

}  // namespace sidelong
