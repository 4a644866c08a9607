#include "client/assets/thing_figures.hpp"
#include "client/view/depth.hpp"
#include "client/view/hud.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/menu_art.hpp"
#include "client/view/round_history.hpp"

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

void point_at_calls(const Hud& hud, const RenderContext& context, std::vector<Vec2>& taken) {
  const double unit = hud.unit;
  const std::span<const Call> calls = context.history->calls();
  for (const Call& call : calls.last(std::min(calls.size(), max_player_pointers))) {
    const std::uint8_t caller = hud.frame.find(call.player)->colour;
    const Colour colour = player_colour(caller);
    const std::optional<Vec2> at = point_at(hud, context, call.position, colour, taken);
    if (!at) continue;
    const double pulse = std::fmod(hud.time * 1.5 + 0.3, 1.0);
    hud.canvas.ring(*at, (18 + 22 * pulse) * unit, 4 * unit, faded(colour, 1 - pulse));
    draw_portrait(hud.canvas, caller, *at + Vec2{0, 2.5 * unit}, 16 * unit);
    const Rect label =
        Rect::around(*at + Vec2{at->x < hud.viewport.centre().x ? 56 : -56.0, 0} * unit, Vec2{64, 26} * unit);
    hud.canvas.rounded_box(label.grown(2 * unit), label.height, palette::ink);
    hud.canvas.rounded_box(label, label.height, colour);
    hud.canvas.text("Here!", label.centre(),
                    {.size = 18 * unit, .colour = palette::ink, .align = Align::centre});
  }
}

void point_at_players(const Hud& hud, const RenderContext& context, std::vector<Vec2>& taken) {
  const double unit = hud.unit;
  std::vector<const FramePlayer*> unseen;
  for (const FramePlayer& player : hud.frame.players) {
    const bool is_away = !hud.viewport.contains(context.pen.to_screen()(player.position));
    const bool has_called = std::ranges::count(context.history->calls(), player.id, &Call::player) > 0;
    if (is_away && !has_called && &player != context.viewer && !player.best_run &&
        (player.flags & pose_flag::dead) == 0)
      unseen.push_back(&player);
  }
  std::ranges::sort(unseen, {}, [&](const FramePlayer* player) {
    return std::tuple(!lantern_borne_by(hud.frame, player->id), !player->local,
                      length(player->position - context.view_camera));
  });
  unseen.resize(std::min(unseen.size(), max_player_pointers));
  std::ranges::sort(unseen, {}, &FramePlayer::id);
  for (const FramePlayer* player : unseen) {
    const std::optional<Vec2> at =
        point_at(hud, context, player->position, player_colour(player->colour), taken);
    if (!at) continue;
    draw_portrait(hud.canvas, player->colour, *at + Vec2{0, 2.5 * unit}, 16 * unit);
    if (const std::optional<int> lantern = lantern_borne_by(hud.frame, player->id))
      Pen::upright(hud.canvas, *at - Vec2{0, 24 * unit}, 22 * unit).draw(lantern_figure, *lantern, {});
  }
}

}  // namespace

void draw_pointers(const Hud& hud, const RenderContext& context, std::span<const ThingId> coins) {
  const double unit = hud.unit;
  std::vector<Vec2> taken;
  point_at_calls(hud, context, taken);
  if (context.is_pinned()) {
    const Colour own = player_colour(context.viewer->colour);
    if (const auto at = point_at(hud, context, context.viewer->rule_camera, own, taken)) {
      Pen::upright(hud.canvas, *at + Vec2{0, 11 * unit}, 21 * unit).draw(pin_figure, 0, {}, own);
    }
  }
  for (const ThingId id : coins) {
    const Thing& coin = context.level.things[id];
    const Layer& layer = context.level.layers[coin.layer];
    const Vec2 target = context.box_of(coin).centre();
    if (const auto at = point_at(hud, context, target,
                                 layer.is_depth() ? depth_colour(depth_of(layer)) : palette::gold, taken)) {
      draw_coin_icon(hud.canvas, *at, 19 * unit);
    }
  }
  const std::vector<FrameLantern>& lanterns = hud.frame.lanterns;
  if (hud.frame.mode().only_bearer_scores && !lanterns.empty() && lanterns.front().bearer == no_player) {
    if (const auto at = point_at(hud, context, lanterns.front().position, lantern_colour(0), taken))
      Pen::upright(hud.canvas, *at + Vec2{0, 2 * unit}, 20 * unit).draw(lantern_figure, 0, {});
  }
  point_at_players(hud, context, taken);
}

}  // namespace sidelong
