#include "client/view/render_context.hpp"

#include "client/view/depth.hpp"

namespace sidelong {
namespace {

constexpr double regrowing_ticks = 12;

void draw_art(const RenderContext& context, bool in_front) {
  if (context.is_minimap()) return;
  for (std::size_t i = 0; i < context.level.art.layers.size(); ++i) {
    const ArtLayer& art = context.level.art.layers[i];
    if (art.in_front != in_front) continue;
    draw_art_layer(context, i,
                   art.depth_layer < 0
                       ? Transform::moving(drawn_position({}, art.scale, context.view_camera))
                       : layer_to_world(context.level.layers[art.depth_layer], context.viewer));
  }
}

}  // namespace

ThingAppearance appearance_of(const RenderContext& context, ThingId thing) {
  const Mark* mark = context.level_state.find(thing);
  if (!mark) return {};
  // A mark can be a tick ahead of the frame that is being drawn.
  if (context.tick < mark->gone_from && mark->made < mark->gone_from) {
    const double phase = context.tick * 2.1 + thing;
    return {1, Vec2{std::sin(phase), std::cos(phase * 1.3)} * 0.06};
  }
  return {smooth_step((context.tick - mark->gone_until) / regrowing_ticks + 0.5), {}};
}

void draw_level_behind(const RenderContext& context) {
  draw_art(context, false);
  // Depth layers, far or near, are drawn over the ground, and things over all terrain: what can be touched
  // must never be hidden.
  const auto for_each_layer = [&](auto draw) {
    for (const Depth depth : {Depth::ground, Depth::far, Depth::near}) {
      for (const Layer& layer : context.level.layers) {
        if (depth_of(layer) == depth) draw(context, layer);
      }
    }
  };
  for_each_layer(draw_terrain);
  if (context.controls && !context.is_minimap()) draw_signs(context);
  for_each_layer(draw_things);
}

void draw_level_in_front(const RenderContext& context) { draw_art(context, true); }

}  // namespace sidelong
