#include "client/assets/thing_figures.hpp"
#include "client/view/depth.hpp"
#include "client/view/hud.hpp"
#include "client/view/menu_art.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_player_pointers = 5;

// Draws an arrow and an empty badge if `target` is off screen, and returns the badge's centre. The badge
// slides along the edge to avoid the badges in `taken`.
std::optional<Vec2> point_at(const Hud& hud, const RenderContext& context, Vec2 target, Colour colour,
                             std::vector<Vec2>& taken) {
  const Vec2 on_screen = context.pen.to_screen()(target);
  if (hud.viewport.grown(context.pen.cell_pixels() * 0.3).contains(on_screen)) return std::nullopt;
  const double unit = hud.unit;
  const Rect track =
      Rect::between(hud.viewport.low() + Vec2{38, 112} * unit, hud.viewport.high() - Vec2{38, 48} * unit);
  if (track.empty()) return std::nullopt;
  Vec2 at{std::clamp(on_screen.x, track.x, track.right()), std::clamp(on_screen.y, track.y, track.bottom())};
  const Vec2 way = (on_screen - at) / length(on_screen - at);
  const Axis along = std::abs(way.x) > std::abs(way.y) ? Axis::y : Axis::x;
  const double step = (at[along] > track.centre()[along] ? -6 : 6) * unit;
  while (std::ranges::any_of(taken, [&](Vec2 other) { return length(other - at) < 32 * unit; }))
    at[along] += step;
  taken.push_back(at);
  Pen::upright(hud.canvas, at + way * (23 * unit), 20 * unit)
      .draw(symbol_figure, static_cast<int>(Symbol::arrow), {{way.x, -way.y}, {way.y, way.x}, {}}, colour);
  hud.canvas.circle(at, 17 * unit, colour);
  hud.canvas.circle(at, 14.5 * unit, palette::panel);
  return at;
}

}  // namespace

void draw_pointers(const Hud& hud, const RenderContext& context, std::span<const ThingId> coins) {
  const double unit = hud.unit;
  std::vector<Vec2> taken;
  if (context.is_pinned()) {
    const Colour own = player_colour(context.viewer->colour);
    if (const auto at = point_at(hud, context, context.viewer->rule_camera, own, taken)) {
      Pen::upright(hud.canvas, *at + Vec2{0, 11 * unit}, 21 * unit).draw(pin_figure, 0, {}, own);
    }
  }
  for (const ThingId id : coins) {
    const Thing& coin = context.level.things[id];
    const Layer& layer = context.level.layers[coin.layer];
    const Vec2 target = drawn_box(context.level, coin, context.tick, context.viewer).centre();
    if (const auto at = point_at(hud, context, target,
                                 layer.is_depth() ? depth_colour(depth_of(layer)) : palette::gold, taken)) {
      draw_coin_icon(hud.canvas, *at, 19 * unit);
    }
  }

  std::vector<const FramePlayer*> unseen;
  for (const FramePlayer& player : hud.frame.players) {
    const bool is_away = !hud.viewport.contains(context.pen.to_screen()(player.position));
    if (is_away && &player != context.viewer && !player.best_run && (player.flags & pose_flag::dead) == 0)
      unseen.push_back(&player);
  }
  std::ranges::sort(unseen, {}, [&](const FramePlayer* player) {
    return std::pair(!player->local, length(player->position - context.view_camera));
  });
  unseen.resize(std::min(unseen.size(), max_player_pointers));
  std::ranges::sort(unseen, {}, &FramePlayer::id);
  for (const FramePlayer* player : unseen) {
    if (const auto at = point_at(hud, context, player->position, player_colour(player->colour), taken)) {
      draw_portrait(hud.canvas, player->colour, *at + Vec2{0, 2.5 * unit}, 16 * unit);
    }
  }
}

}  // namespace sidelong
