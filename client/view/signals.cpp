// Draws what players tell each other in the world: "here!", and who is awaited at a flag or the goal.
#include "client/assets/thing_figures.hpp"
#include "client/view/character.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/players_view.hpp"
#include "client/view/round_history.hpp"

namespace sidelong {
namespace {

constexpr std::size_t max_awaited_shown = 4;

// Draws a speech bubble whose tail ends at `tip`, and returns its box. All are in pixels.
Rect draw_bubble(Canvas& canvas, Vec2 tip, Vec2 size, Colour colour) {
  const double tail = size.y * 0.28;
  const double edge = std::max(1.0, size.y * 0.07);
  const Rect box = Rect::around(tip - Vec2{0, tail + size.y / 2}, size).snapped();
  canvas.rounded_box(box.grown(edge), size.y * 0.45, palette::ink);
  canvas.triangle(tip + Vec2{0, 1.5 * edge}, {tip.x - tail - edge, box.bottom()},
                  {tip.x + tail + edge, box.bottom()}, palette::ink);
  canvas.rounded_box(box, size.y * 0.4, colour);
  canvas.triangle(tip - Vec2{0, edge}, {tip.x - tail * 0.8, box.bottom() - 1},
                  {tip.x + tail * 0.8, box.bottom() - 1}, colour);
  return box;
}

void draw_call(const RenderContext& context, const Call& call) {
  const Pen& pen = context.pen;
  const Colour colour = player_colour(context.frame->find(call.player)->colour);
  const double size = std::round(std::max(context.letter_pixels, 12.0));
  pen.canvas().set_opacity(smooth_step((Call::life_seconds - call.age) * 4));
  for (const double start : {0.3, 0.8}) {
    const double pulse = std::fmod((context.time > 0 ? call.age * 1.2 : 0) + start, 1.0);
    pen.draw(ripple_figure, 0, placed(call.position, Vec2{1, 1} * ((1 + 3 * pulse) / ripple_size)),
             faded(colour, 1 - pulse));
  }
  const double above = lantern_borne_by(*context.frame, call.player) ? lantern_lift + 0.9 : 1.1;
  const double hop = context.time > 0 ? std::abs(std::sin(call.age * 9)) * std::exp(-2.5 * call.age) : 0;
  const TextStyle style{.size = size, .colour = palette::ink, .align = Align::centre};
  const Rect box = draw_bubble(
      pen.canvas(), pen.to_screen()(call.position) - Vec2{0, (above + 0.5 * hop) * pen.cell_pixels()},
      {pen.canvas().text_width("Here!", style) + size, size * 1.55}, colour);
  pen.canvas().text("Here!", box.centre(), style);
  pen.canvas().set_opacity(1);
}

void draw_wait(const RenderContext& context, const Wait& wait) {
  std::vector<const FramePlayer*> awaited = awaited_at(*context.frame, wait);
  awaited.resize(std::min(awaited.size(), max_awaited_shown));
  if (awaited.empty() || context.is_minimap()) return;
  const Thing& thing = context.level.things[wait.place];
  const Rect place = context.box_of(thing);
  const double height = thing.kind == ThingKind::goal ? std::max(3.4, place.height + 0.6) : 2.9;
  const double cell = context.pen.cell_pixels();
  Canvas& canvas = context.pen.canvas();
  const Rect box = draw_bubble(canvas, context.pen.to_screen()({place.centre().x, place.y + height}),
                               Vec2{1.35 + 0.95 * std::ssize(awaited), 1.3} * cell, palette::paper);
  const Pen pen = Pen::upright(canvas, {box.x, box.centre().y}, cell);
  double x = 0.7;
  for (const FramePlayer* player : awaited) {
    draw_character(pen, placed({x, -0.13}, {0.65, 0.65}), player->colour, {}, context.time);
    x += 0.95;
  }
  for (int i = 0; i < 3; ++i)
    pen.circle({x - 0.25 + 0.27 * i, -0.15 + 0.12 * std::max(0.0, std::sin(context.time * 5 - i))}, 0.085,
               palette::ink);
}

}  // namespace

void draw_waits(const RenderContext& context) {
  if (context.frame->match->results) return;
  for (const Wait& wait : context.history->waits()) draw_wait(context, wait);
}

void draw_calls(const RenderContext& context) {
  for (const Call& call : context.history->calls()) {
    // A pointer stands in for a call that is out of sight.
    if (context.pen.visible().grown(0.3).contains(call.position)) draw_call(context, call);
  }
}

}  // namespace sidelong
