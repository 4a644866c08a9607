#include <fmt/core.h>

#include "client/view/depth.hpp"
#include "client/view/hud.hpp"
#include "shared/sim/terrain.hpp"

namespace sidelong {
namespace {

constexpr Colour rule_camera_colour = palette::gold;
constexpr Colour view_camera_colour = palette::good;

void outline_rect(const Pen& pen, const Rect& rect, Colour colour) {
  const Quad corners = corners_of(rect);
  for (std::size_t i = 0; i < corners.size(); ++i)
    pen.line(corners[i], corners[(i + 1) % corners.size()], 0, colour);
}

void draw_binary_map(const RenderContext& context, const Layer& layer) {
  const Pen pen =
      context.pen.through(layer_to_world(layer, context.viewer) * Transform::moving(to_vec2(layer.origin)));
  const Terrain terrain{context.level, context.level_state, floor_of(context.tick)};
  const Colour colour = faded(layer.is_depth() ? depth_colour(depth_of(layer)) : white, 0.3);
  const Rect cells = pen.visible().within({0, 0, 1.0 * layer.map.width, 1.0 * layer.map.height});
  for (int y = floor_of(cells.y); y < cells.bottom(); ++y) {
    for (int x = floor_of(cells.x); x < cells.right(); ++x) {
      if (terrain.is_solid(layer, {x, y})) pen.fill({x + 0.04, y + 0.04, 0.92, 0.92}, colour);
      if (layer.map.at({x, y}) == Tile::platform) pen.fill({x + 0.04, y + 0.85, 0.92, 0.15}, colour);
    }
  }
  const Rect view = layer_to_world(layer, context.viewer).inverse().bounds_of(context.pen.visible());
  layer.index.for_each_near(box_of(view), [&](ThingId id) {
    if (context.level_state.is_gone(id, terrain.tick)) return;
    outline_rect(context.pen,
                 drawn_box(context.level, context.level.things[id], context.tick, context.viewer),
                 palette::accent);
  });
}

void draw_hot_spots(const Pen& pen, const FramePlayer& player) {
  outline_rect(pen, Rect::around(player.position, {1, 1}), white);
  for (const HotSpot& spot : default_hot_spots) {
    pen.circle(player.position + to_vec2(spot.offset), 0.12, palette::ink);
    pen.circle(player.position + to_vec2(spot.offset), 0.085,
               player.hit & spot.side ? palette::danger : white);
  }
}

void draw_cross(const Pen& pen, Vec2 at, Vec2 arm, Colour colour) {
  for (const bool is_outline : {true, false}) {
    for (const Vec2 way : {arm, Vec2{-arm.y, arm.x}}) {
      pen.line(at - way, at + way, is_outline ? 0.15 : 0.07, is_outline ? palette::ink : colour);
    }
  }
}

std::vector<std::pair<std::string, Colour>> debug_lines(const Frame& frame, const RenderContext& context) {
  std::vector<std::pair<std::string, Colour>> lines;
  const auto pair_text = [](Vec2 v) { return fmt::format("{:.2f}, {:.2f}", v.x, v.y); };
  if (const FramePlayer* player = context.viewer) {
    const auto named = [&](Sides flag, const char* name) { return player->hit & flag ? name : ""; };
    lines.emplace_back(
        fmt::format("at {}   velocity {}", pair_text(player->position), pair_text(player->velocity)), white);
    lines.emplace_back(
        fmt::format("flags {}{}{}{}{}", player->hit, named(side::left, " left"), named(side::right, " right"),
                    named(side::top, " top"), named(side::bottom, " bottom")),
        white);
    lines.emplace_back(
        fmt::format("rule camera {}{}", pair_text(player->rule_camera), context.is_pinned() ? " pinned" : ""),
        rule_camera_colour);
  }
  lines.emplace_back("view camera " + pair_text(context.view_camera), view_camera_colour);
  const NetStats& link = frame.link;
  lines.emplace_back(
      fmt::format("tick {:.0f}   lead {:.1f}   delay {:.1f}", frame.tick, link.lead_ticks, link.delay_ticks),
      palette::muted);
  lines.emplace_back(fmt::format("round trip {:.0f} ms   loss {:.0f}%   corrections {}", link.round_trip_ms,
                                 link.loss * 100, link.corrections),
                     palette::muted);
  lines.emplace_back(
      fmt::format("down {:.0f} B/s   up {:.0f} B/s", link.bytes_down_per_second, link.bytes_up_per_second),
      palette::muted);
  return lines;
}

}  // namespace

void draw_debug(const Hud& hud, const RenderContext& context) {
  if (!context.is_minimap()) {
    for (const Layer& layer : context.level.layers) draw_binary_map(context, layer);
    for (const FramePlayer& player : hud.frame.players) draw_hot_spots(context.pen, player);
  }
  draw_cross(context.pen, context.view_camera, {0.8, 0}, view_camera_colour);
  if (context.viewer) draw_cross(context.pen, context.viewer->rule_camera, {0.3, 0.3}, rule_camera_colour);

  const auto lines = debug_lines(hud.frame, context);
  const double size = std::max(11.0, 14 * hud.unit);
  const Rect panel{hud.viewport.x + 14 * hud.unit, hud.viewport.y + 98 * hud.unit, size * 23,
                   size * (1.35 * std::ssize(lines) + 0.9)};
  hud.canvas.rounded_box(panel, size / 2, faded(palette::ink, 0.8));
  Vec2 at = panel.low() + Vec2{size * 0.7, size * 1.1};
  for (const auto& [text, colour] : lines) {
    hud.canvas.text(text, at, {.size = size, .colour = colour, .tabular = true});
    at.y += size * 1.35;
  }
}

}  // namespace sidelong
