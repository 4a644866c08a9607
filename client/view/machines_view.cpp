#include "client/view/machines_view.hpp"

#include <set>

#include "client/assets/machine_figures.hpp"
#include "client/frame/riders.hpp"
#include "client/view/depth.hpp"

namespace sidelong {
namespace {

constexpr double wire_reach = 24;  // a circuit is drawn if a part of it is within this many cells of the view
constexpr double lever_lean = 0.7;  // radians
constexpr double lever_swing_ticks = 7;

Rect mover_box(const RenderContext& context, ThingId id) {
  return rect_of(context.level.things[id].box)
      .moved(smooth_mover_offset(context.level, context.level_state, id, context.tick));
}

std::vector<ThingId> movers_near(const RenderContext& context, double margin) {
  std::vector<ThingId> near;
  context.level.mover_index.for_each_near(box_of(context.pen.visible().grown(margin)),
                                          [&](ThingId id) { near.push_back(id); });
  std::ranges::sort(near);
  return near;
}

void draw_mover_cells(const RenderContext& context, ThingId id) {
  if (context.pictures.has_sprite(id) && !context.is_minimap()) return;
  const Thing& thing = context.level.things[id];
  const Rect box = mover_box(context, id);
  const Cell size = cell_of(thing.box.size());
  const Pen pen = context.pen.through(Transform::moving(box.low()));
  const Rect seen = pen.visible().grown(1).within(Rect::between({}, to_vec2(size)));
  const bool is_door = thing.kind == ThingKind::door;
  if (context.is_minimap())
    return context.pen.fill(box, is_door ? circuit_colour(thing.circuit) : palette::muted);
  const Figure& solid = is_door ? door_figure : moving_solid_figure;
  const Figure& figure = thing.kind == ThingKind::moving_platform ? moving_platform_figure : solid;
  const auto bit = [](bool holds, int side) { return holds ? side : 0; };
  for (int y = floor_of(seen.y); y < seen.bottom(); ++y) {
    for (int x = floor_of(seen.x); x < seen.right(); ++x) {
      const int joins = bit(x > 0, joined::left) | bit(x + 1 < size.x, joined::right) |
                        bit(y > 0, joined::down) | bit(y + 1 < size.y, joined::up);
      draw_joined(pen, figure, is_door ? door_variant(joins, thing.circuit) : joins, {x, y}, joins);
    }
  }
  if (!is_door) context.pen.draw(cog_figure, 0, placed(box.centre(), {1, 1}, -2 * (box.x + box.y)));
}

// Returns where a switch's die lies: in the floor under it.
Vec2 die_under(const Thing& thing) {
  return Vec2{rect_of(thing.box).centre().x, rect_of(thing.box).y - 0.62};
}

// Returns how far a door's pending change has come, from 0 at the switch to 1 as it acts, if there is one.
std::optional<double> pending_share(const RenderContext& context, ThingId door) {
  const DoorChange* change = context.level_state.find_door(door);
  if (!change || context.tick >= change->at) return std::nullopt;
  return std::max(0.0, 1 - (change->at - context.tick) / switch_delay_ticks);
}

// Draws a dotted wire along the floor and then up or down to the door. A spark runs along it during the
// delay.
void draw_wire(const RenderContext& context, ThingId from, ThingId door) {
  const Pen& pen = context.pen;
  const int circuit = context.level.things[door].circuit;
  // Neighbouring circuits take different lanes, so that their wires do not hide each other.
  const Vec2 lane = Vec2{1, 1} * (0.22 * ((circuit + 1) % 3 - 1));
  const Vec2 start = die_under(context.level.things[from]) + Vec2{0, lane.y};
  const Vec2 end = mover_box(context, door).centre() + Vec2{lane.x, 0};
  const Vec2 bend{end.x, start.y};
  const bool is_on = is_switched_on(context, from);
  const Colour colour = circuit_colour(circuit);
  for (const auto& [a, b] : {std::pair(start, bend), std::pair(bend, end)}) {
    pen.line(a, b, 0.17, faded(palette::ink, 0.45));
    if (is_on) pen.line(a, b, 0.07, colour);
    pen.dots(a, b, is_on ? 0.09 : 0.06, 0.45, is_on ? context.time * 3 : 0,
             is_on ? mix(colour, white, 0.5) : colour);
  }
  const std::optional<double> share = pending_share(context, door);
  if (!share) return;
  const double first = length(bend - start);
  const double second = length(end - bend);
  const double run = *share * (first + second);
  const Vec2 spark =
      run < first ? lerp(start, bend, run / first) : lerp(bend, end, (run - first) / (second + 1e-9));
  pen.glow(spark, 0.9, colour);
  pen.circle(spark, 0.17, white);
}

void draw_door_die(const RenderContext& context, ThingId door) {
  const Pen& pen = context.pen;
  const Vec2 centre = mover_box(context, door).centre();
  const int circuit = context.level.things[door].circuit;
  const DoorChange* change = context.level_state.find_door(door, floor_of(context.tick));
  if (const std::optional<double> share = pending_share(context, door)) {
    pen.canvas().ring(pen.to_screen()(centre), pen.cell_pixels() * (1.5 - *share), pen.cell_pixels() * 0.1,
                      faded(mix(circuit_colour(circuit), white, 0.4), 0.3 + 0.7 * *share));
  }
  pen.draw(die_figure, die_variant(circuit, change && change->opens), placed(centre, {1.1, 1.1}));
}

// Every switch is wired to the first door and every door to the first switch, so the cost grows with their
// sum.
void draw_circuit(const RenderContext& context, const Circuit& circuit) {
  if (circuit.switches.empty() || circuit.doors.empty()) return;
  for (const ThingId from : circuit.switches) draw_wire(context, from, circuit.doors.front());
  for (const ThingId door : circuit.doors) {
    if (door != circuit.doors.front()) draw_wire(context, circuit.switches.front(), door);
  }
  for (const ThingId door : circuit.doors) draw_door_die(context, door);
}

void draw_plate(const RenderContext& context, const Thing& plate, bool is_on) {
  const Pen& pen = context.pen;
  const Rect box = rect_of(plate.box);
  const Colour colour = circuit_colour(plate.circuit);
  const auto bar = [&](double inset, double height, double thickness, Colour fill) {
    const double half = std::max(0.1, box.width / 2 - inset);
    const Vec2 middle{box.centre().x, box.y + height};
    pen.line(middle - Vec2{half, 0}, middle + Vec2{half, 0}, thickness + 0.11, palette::ink);
    pen.line(middle - Vec2{half, 0}, middle + Vec2{half, 0}, thickness, fill);
  };
  if (is_on) pen.gradient({box.x, box.y, box.width, 1.2}, faded(colour, 0), faded(colour, 0.55));
  bar(0.2, is_on ? 0.06 : 0.22, 0.24, is_on ? mix(colour, white, 0.5) : colour);
  bar(0.03, 0.02, 0.12, palette::muted);
}

void draw_lever(const RenderContext& context, ThingId id, bool is_on) {
  const Thing& lever = context.level.things[id];
  const Vec2 foot{rect_of(lever.box).centre().x, rect_of(lever.box).y};
  const Mark* mark = context.level_state.find(id);
  const double swung = mark ? smooth_step((context.tick - mark->made + 2) / lever_swing_ticks) : 1;
  context.pen.draw(lever_handle_figure, lever.circuit % circuit_looks,
                   placed(foot + Vec2{0, 0.15}, {1, 1}, (is_on ? -1 : 1) * lever_lean * (2 * swung - 1)));
  context.pen.draw(lever_base_figure, 0, placed(foot));
}

}  // namespace

bool is_switched_on(const RenderContext& context, ThingId id) {
  const Thing& thing = context.level.things[id];
  // A mark can be a tick ahead of the frame that is being drawn.
  if (thing.kind == ThingKind::lever) return context.level_state.is_gone(id, floor_of(context.tick) + 1);
  if (!context.frame) return false;
  const bool is_private = context.viewer && context.frame->mode().isolates_players;
  return std::ranges::any_of(context.frame->players, [&](const FramePlayer& player) {
    const bool counts = !player.best_run && (!is_private || &player == context.viewer) &&
                        (player.flags & (pose_flag::dead | pose_flag::ghost | pose_flag::finished)) == 0;
    return counts && Rect::around(player.position, {1, 1}).overlaps(rect_of(thing.box));
  });
}

void draw_doors(const RenderContext& context) {
  for (const ThingId id : movers_near(context, 1)) {
    if (context.level.things[id].kind == ThingKind::door) draw_mover_cells(context, id);
  }
}

void draw_machines(const RenderContext& context) {
  const Level& level = context.level;
  if (level.movers.empty()) return;
  const std::vector<ThingId> movers = movers_near(context, 1);
  for (const ThingId id : movers) {
    const Thing& thing = level.things[id];
    // In play a door's path would be mistaken for its wire.
    if (thing.kind != ThingKind::door || !context.frame) draw_path(context.pen, thing, palette::muted);
  }
  for (const ThingId id : movers) {
    if (level.things[id].kind != ThingKind::door) draw_mover_cells(context, id);
  }
  if (level.circuits.empty()) return;
  std::set<int> circuits;
  const auto note = [&](ThingId id) {
    if (level.things[id].has_circuit()) circuits.insert(level.things[id].circuit);
  };
  std::ranges::for_each(movers_near(context, wire_reach), note);
  if (!context.is_minimap())
    level.ground().index.for_each_near(box_of(context.pen.visible().grown(wire_reach)), note);
  for (const int circuit : circuits) draw_circuit(context, level.circuits[circuit]);
}

void draw_switch(const RenderContext& context, ThingId id) {
  const Thing& thing = context.level.things[id];
  const bool is_on = is_switched_on(context, id);
  context.pen.draw(die_figure, die_variant(thing.circuit, is_on), placed(die_under(thing)));
  if (context.pictures.has_sprite(id) && !context.is_minimap()) return;
  if (thing.kind == ThingKind::plate) return draw_plate(context, thing, is_on);
  draw_lever(context, id, is_on);
}

}  // namespace sidelong
