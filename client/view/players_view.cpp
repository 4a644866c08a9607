#include "client/view/players_view.hpp"

#include <numbers>

#include "client/view/depth.hpp"
#include "client/view/effects.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/round_history.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_name_tags = 8;
constexpr std::size_t max_echoed = 12;
constexpr double min_player_pixels = 16;  // pixels, in a whole-map view

void draw_spilled_coins(const RenderContext& context, const MatchState& match) {
  for (const SpilledCoin& coin : match.spilled) {
    const double age = context.tick - coin.made;
    const double flown = std::clamp(age / SpilledCoin::flight_ticks, 0.0, 1.0);
    const Vec2 at = lerp(to_vec2(coin.from), to_vec2(coin.to), flown) + Vec2{0, 5 * flown * (1 - flown)};
    const double left = (SpilledCoin::life_ticks - age) / ticks_per_second;
    draw_coin(context.pen, at, 0.4 + 0.5 * smooth_step(left / 1.5), context.time * 3);
  }
}

// Draws a pin's marker where the rule camera stopped. The viewer's own, and a lantern's, has a line to the
// player.
void draw_pin(const RenderContext& context, const FramePlayer& player) {
  const Pen& pen = context.pen;
  const bool is_bold = &player == context.viewer || lantern_borne_by(*context.frame, player.id);
  const Colour colour = faded(player_colour(player.colour), is_bold ? 1 : 0.6);
  const Vec2 pin = player.rule_camera;
  if (is_bold) {
    const double pulse = std::fmod(context.time * 0.9 + 0.4, 1.0);
    pen.draw(ripple_figure, 0, placed(pin, Vec2{1, 1} * ((0.8 + 1.8 * pulse) / ripple_size)),
             faded(colour, 1 - pulse));
    pen.line(pin, player.position, 0.19, faded(palette::ink, 0.75));
    pen.line(pin, player.position, 0.09, mix(colour, white, 0.25));
  }
  const double size = is_bold ? 1.3 : 0.8;
  pen.draw(pin_figure, 0, placed(pin - Vec2{0, 0.5}, {size, size}), colour);
}

// Draws an echo as a map marker in the layer's shape, so that it is not taken for a player or a ghost.
void draw_echo(const RenderContext& context, const FramePlayer& player, Depth depth, Vec2 at,
               double strength) {
  const Pen& pen = context.pen;
  pen.draw(symbol_figure, static_cast<int>(Symbol::arrow),
           placed(at - Vec2{0, 0.3}, {0.6, 0.9}, -std::numbers::pi / 2),
           faded(depth_colour(depth), strength));
  pen.draw(halo_figure, static_cast<int>(depth), placed(at + Vec2{0, 0.35}, {0.95, 0.95}),
           faded(white, strength));
  draw_character(pen, placed(at + Vec2{0, 0.27}, {0.55, 0.55}), player.colour, {}, context.time, strength);
}

void draw_echoes(const RenderContext& context, const FramePlayer& player) {
  for (const Layer& layer : context.level.layers) {
    if (!layer.is_depth()) continue;
    const Vec2 echo = echo_position(layer, player, context.viewer);
    if (!context.pen.visible().grown(1).contains(echo)) continue;
    // An echo fades out as it nears its player, whom it would only blur.
    const double strength = echo_strength(layer, player) * smooth_step(length(echo - player.position) - 0.3);
    if (strength <= 0) continue;
    const Colour colour = player_colour(player.colour);
    context.pen.dots(player.position, echo, 0.12, 0.5, context.time * 2, faded(palette::ink, strength * 0.6));
    context.pen.dots(player.position, echo, 0.075, 0.5, context.time * 2,
                     faded(mix(colour, white, 0.25), strength));
    draw_echo(context, player, depth_of(layer), echo, strength);
  }
}

void draw_snores(const RenderContext& context, Vec2 sleeper) {
  for (const double start : {0.25, 0.75}) {
    const double rise = std::fmod(context.time * 0.4 + start, 1.0);
    const Transform letter =
        placed(sleeper + Vec2{0.65 + 0.4 * rise, 0.5 + rise}, Vec2{1, 1} * (0.08 + 0.1 * rise));
    const std::array<Vec2, 4> corners{{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
    for (std::size_t i = 1; i < corners.size(); ++i) {
      context.pen.line(letter(corners[i - 1]), letter(corners[i]), 0.07,
                       faded(white, smooth_step(3 * (1 - rise))));
    }
  }
}

void draw_player(const RenderContext& context, const FramePlayer& player, bool is_apart) {
  const Pen& pen = context.pen;
  const Posture& posture = context.effects->posture_of(player.id);
  const Colour colour = player_colour(player.colour);
  if (context.is_minimap()) {
    const double size = min_player_pixels * std::max(1.0, pen.canvas().clip().height / 400);
    return draw_character(Pen::upright(pen.canvas(), pen.to_screen()(player.position - Vec2{0, 0.5}), size),
                          placed({0, 0.5}), player.colour, posture, context.time, player.best_run ? 0.5 : 1);
  }
  if (player.best_run)
    return draw_silhouette(pen, placed(player.position), player.colour, posture, faded(white, 0.5));
  if (player.flags & pose_flag::ghost) {
    pen.glow(player.position, 1.4, faded(white, 0.6));
    pen.draw(symbol_figure, static_cast<int>(Symbol::ring),
             placed(player.position + Vec2{0, 0.7}, {0.9, 0.28}), palette::gold);
    return draw_silhouette(pen, placed(player.position + Vec2{0, 0.08 * std::sin(context.time * 3)}),
                           player.colour, posture, mix(colour, white, 0.6));
  }
  for (int copy = 3; copy > 0 && (player.flags & pose_flag::dashing); --copy) {
    draw_silhouette(pen, placed(player.position - player.velocity * (0.022 * copy)), player.colour, posture,
                    faded(colour, 0.7 - 0.19 * copy));
  }
  // Nearby rivals who cannot be touched are paler, so the viewer's own character stands out in a crowd.
  const bool is_faint = is_apart && context.viewer && &player != context.viewer &&
                        length(player.position - context.viewer->position) < 1.5;
  draw_character(pen, placed(player.position), player.colour, posture, context.time, is_faint ? 0.75 : 1);
  if (player.is_spare) draw_snores(context, player.position);
  if (player.flags & pose_flag::shielded) {
    const double size = (1.75 + 0.06 * std::sin(context.time * 9)) / ripple_size;
    pen.draw(ripple_figure, 0, placed(player.position + Vec2{0, 0.1}, {size, size}), faded(white, 0.7));
  }
}

// Draws name tags, skipping any that would overlap an earlier one.
void draw_name_tags(const RenderContext& context, const std::vector<const FramePlayer*>& players) {
  Canvas& canvas = context.pen.canvas();
  const double size = std::round(std::max(11.0, context.letter_pixels * 0.72));
  std::vector<Rect> taken;
  for (const FramePlayer* player : players) {
    const TextStyle style{
        .size = size,
        .colour = player->best_run ? palette::paper : mix(player_colour(player->colour), white, 0.25),
        .align = Align::centre,
        .max_width = size * 9};
    const std::string_view name = player->best_run ? "Best" : std::string_view(player->name);
    const std::optional<int> lantern = lantern_borne_by(*context.frame, player->id);
    const bool holds_lantern =
        lantern && length(context.frame->lanterns[*lantern].position - player->position) < 1.5;
    const double above = holds_lantern ? lantern_lift + 0.8 : 1.05;
    const Vec2 head =
        context.pen.to_screen()(player->position) - Vec2{0, context.pen.cell_pixels() * above + size * 0.8};
    const Rect tag = Rect::around({std::round(head.x), std::round(head.y)},
                                  {canvas.text_width(name, style) + size, size * 1.45});
    if (std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(tag); })) continue;
    taken.push_back(tag);
    canvas.rounded_box(tag, size, faded(palette::panel, 0.7));
    canvas.text(name, tag.centre(), style);
  }
}

}  // namespace

void draw_players(const RenderContext& context, const Frame& frame) {
  draw_spilled_coins(context, *frame.match);
  const Rect view = context.pen.visible().grown(2);
  std::vector<const FramePlayer*> others;
  for (const FramePlayer& player : frame.players) {
    if (&player != context.viewer && (player.flags & pose_flag::dead) == 0) others.push_back(&player);
  }
  // In a crowd, only the nearest get echoes and names.
  std::vector<const FramePlayer*> nearest = others;
  std::ranges::sort(
      nearest, {}, [&](const FramePlayer* player) { return length(player->position - context.view_camera); });
  nearest.resize(context.is_minimap() ? 0 : std::min(nearest.size(), max_echoed));
  for (const FramePlayer* player : nearest) {
    if (player->flags & pose_flag::pinned) draw_pin(context, *player);
    if ((player->flags & pose_flag::ghost) == 0) draw_echoes(context, *player);
  }
  if (context.is_pinned()) draw_pin(context, *context.viewer);

  // Skip a name over the viewer's own head, where it would be mistaken for theirs.
  std::erase_if(nearest, [&](const FramePlayer* player) {
    return player->is_spare || !view.contains(player->position) ||
           std::ranges::count(context.history->calls(), player->id, &Call::player) > 0 ||
           (context.viewer && length(player->position - context.viewer->position) < 0.9);
  });
  nearest.resize(std::min(nearest.size(), max_name_tags));
  std::ranges::sort(nearest, {}, &FramePlayer::id);
  draw_name_tags(context, nearest);

  const bool is_apart = frame.mode().isolates_players;
  for (const FramePlayer* player : others) {
    if (view.contains(player->position)) draw_player(context, *player, is_apart);
  }
  if (context.viewer && (context.viewer->flags & pose_flag::dead) == 0)
    draw_player(context, *context.viewer, is_apart);
}

}  // namespace sidelong
