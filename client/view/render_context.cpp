#include "client/view/render_context.hpp"

#include "client/view/depth.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/machines_view.hpp"

namespace sidelong {
namespace {

constexpr double regrowing_ticks = 12;

void draw_art(const RenderContext& context, bool in_front) {
  if (context.is_minimap()) return;
  for (std::size_t i = 0; i < context.level.art.layers.size(); ++i) {
    const ArtLayer& art = context.level.art.layers[i];
    if (art.in_front != in_front) continue;
    draw_art_layer(context, i,
                   art.depth_layer < 0 ? Transform::moving(drawn_position({}, art.scale, context.view_camera))
                                       : context.place_of(context.level.layers[art.depth_layer]));
  }
}

}  // namespace

Transform RenderContext::place_of(const Layer& layer) const { return layer_to_world(layer, viewer, frame); }

Rect RenderContext::box_of(const Thing& thing) const { return drawn_box(level, thing, tick, viewer, frame); }

ThingAppearance appearance_of(const RenderContext& context, ThingId thing) {
  const Mark* mark = context.level_state.find(thing);
  // A lever's mark says that it is pulled.
  if (!mark || context.level.things[thing].kind == ThingKind::lever) return {};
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
        if (depth_of(layer) == depth) draw(layer);
      }
    }
  };
  const Layer& ground = context.level.ground();
  draw_doors(context);
  draw_terrain(context, ground);
  if (context.controls && !context.is_minimap()) draw_signs(context);
  draw_beams(context);
  draw_machines(context);
  for_each_layer([&](const Layer& layer) {
    if (&layer != &ground) draw_terrain(context, layer);
  });
  for_each_layer([&](const Layer& layer) { draw_things(context, layer); });
  draw_lanterns(context);
}

void draw_level_in_front(const RenderContext& context) { draw_art(context, true); }

}  // namespace sidelong
