#include "client/view/lantern_view.hpp"

#include <numbers>

#include "client/assets/thing_figures.hpp"
#include "client/view/depth.hpp"
#include "client/view/effects.hpp"

namespace sidelong {
namespace {

// Beams are large and translucent, which is slow without a graphics card, so they are few and narrow.
constexpr std::size_t max_beams = 4;
constexpr double max_beam_width = 6;
constexpr double resting_beam_reach = 30;  // cells; a borne lantern's beams have no limit
constexpr double min_lantern_pixels = 14;
constexpr double keeper_safe_seconds = 1.5;

FrameLantern lantern_in(const RenderContext& context, std::size_t index) {
  if (context.frame && index < context.frame->lanterns.size()) return context.frame->lanterns[index];
  return {to_vec2(context.level.home_of(index))};
}

Vec2 drawn_lantern_position(const RenderContext& context, std::size_t index) {
  const double lift = context.effects ? context.effects->lantern(index).lift : 0;
  return lantern_in(context, index).position +
         Vec2{0, lantern_lift * lift + 0.06 * std::sin(context.time * 2.4)};
}

// Adds a layer's visible things and the tops of its visible terrain, in world coordinates.
void add_beam_targets(const RenderContext& context, const Layer& layer, std::vector<Rect>& targets) {
  const Vec2 shift = context.place_of(layer).origin;
  const Rect view = context.pen.visible().grown(max_beam_width).moved(-shift);
  layer.index.for_each_near(box_of(view), [&](ThingId id) {
    const Thing& thing = context.level.things[id];
    if (thing.traits().harm != ThingTraits::Harm::none || thing.traits().launches)
      targets.push_back(context.box_of(thing));
  });
  const Vec2 origin = to_vec2(layer.origin);
  const Rect cells = view.moved(-origin).within({0, 0, 1.0 * layer.map.width, 1.0 * layer.map.height});
  const auto is_top = [&](int x, int y) {
    return layer.map.at({x, y}) != Tile::empty && layer.map.at({x, y + 1}) == Tile::empty;
  };
  for (int y = floor_of(cells.y); y < cells.bottom(); ++y) {
    for (int x = floor_of(cells.x); x < cells.right(); ++x) {
      const int start = x;
      while (x < cells.right() && is_top(x, y)) ++x;
      if (x > start)
        targets.push_back(Rect{1.0 * start, y + 0.7, 1.0 * x - start, 0.3}.moved(origin + shift));
    }
  }
}

struct Beam {
  Vec2 from;
  Rect target;
  Colour colour;
};

void draw_wedge(const Pen& pen, const Beam& beam) {
  const Vec2 way = beam.target.centre() - beam.from;
  const auto [right, left] = std::ranges::minmax(corners_of(beam.target), {}, [&](Vec2 corner) {
    const Vec2 ray = corner - beam.from;
    return (way.x * ray.y - way.y * ray.x) / length(ray);
  });
  const Colour bright = faded(beam.colour, 0.42);
  const Colour dim = faded(beam.colour, 0.22);
  pen.translucent_quad({beam.from, left, right, right}, {bright, dim, dim, dim});
  pen.feather(beam.from, left, bright, dim);
  pen.feather(right, beam.from, dim, bright);
}

void add_beams(const RenderContext& context, int lantern, std::vector<Beam>& beams) {
  const Vec2 from = drawn_lantern_position(context, lantern);
  const bool is_borne = lantern_in(context, lantern).bearer != no_player;
  std::vector<Rect> targets;
  for (const Layer& layer : context.level.layers) {
    if (layer.link && layer.link->lantern == lantern) add_beam_targets(context, layer, targets);
  }
  // In play, the beams go to what is nearest the viewer, who may be far from the lantern.
  const Vec2 focus = context.viewer ? context.viewer->position : from;
  const auto distance = [&](const Rect& target) { return length(nearest_point(target, focus) - focus); };
  const std::size_t count = std::min(targets.size(), max_beams);
  std::ranges::partial_sort(targets, targets.begin() + std::min(targets.size(), count + 1), {}, distance);
  // A beam fades out before the next target takes its place.
  const double cut_off = targets.size() > count && context.frame ? distance(targets[count]) : 1e9;
  for (const Rect& target : std::span(targets).first(count)) {
    double strength = smooth_step((cut_off - distance(target)) / 2);
    if (!is_borne)
      strength *= 0.75 * smooth_step((resting_beam_reach - length(nearest_point(target, from) - from)) / 6);
    const Rect lit =
        target.within(Rect::around(nearest_point(target, from), {2 * max_beam_width, max_beam_width}));
    if (strength > 0 && !lit.grown(0.5).contains(from))
      beams.push_back({from, lit, faded(lantern_colour(lantern), strength)});
  }
}

// Draws a ring of beads round a new keeper, which go out one by one as their safe time runs out.
void draw_safe_time(const RenderContext& context, const FramePlayer& bearer, int lantern) {
  constexpr int beads = 16;
  const double left = 1 - context.effects->lantern(lantern).seconds_held / keeper_safe_seconds;
  context.pen.glow(bearer.position, 1.7, faded(lantern_colour(lantern), 0.6));
  for (int i = 0; i < beads * left; ++i) {
    const Vec2 at = bearer.position + Transform::turning(2 * std::numbers::pi * i / beads).y_axis * 1.1;
    context.pen.circle(at, 0.15, palette::ink);
    context.pen.circle(at, 0.1, white);
  }
}

void draw_one_lantern(const RenderContext& context, int index) {
  const Pen& pen = context.pen;
  const Colour colour = lantern_colour(index);
  const FrameLantern lantern = lantern_in(context, index);
  const Vec2 home = to_vec2(context.level.home_of(index));
  const double away = smooth_step(length(lantern.position - home) - 1);
  if (away > 0) pen.draw(emblem_figure, index, placed(home, {0.55, 0.55}), faded(white, 0.35 * away));

  const FramePlayer* bearer = context.frame ? context.frame->find(lantern.bearer) : nullptr;
  const Vec2 at = drawn_lantern_position(context, index);
  const double size = std::max(1.1, min_lantern_pixels / pen.cell_pixels());
  pen.glow(at, size * (1.9 + 0.1 * std::sin(context.time * 5)), faded(colour, 0.6));
  if (!bearer) {
    const double pulse = std::fmod(context.time * 0.6 + 0.4, 1.0);
    pen.draw(ripple_figure, 0, placed(at, Vec2{size, size} * ((1.2 + 1.6 * pulse) / ripple_size)),
             faded(colour, 1 - pulse));
  } else if ((bearer->flags & pose_flag::dead) == 0) {
    // A pinned bearer has the pin's line instead.
    if ((bearer->flags & pose_flag::pinned) == 0) {
      pen.line(bearer->position, at, 0.13, palette::ink);
      pen.line(bearer->position, at, 0.05, colour);
    }
    if (context.frame->mode().only_bearer_scores && (bearer->flags & pose_flag::shielded))
      draw_safe_time(context, *bearer, index);
  }
  const double swing = context.effects ? context.effects->lantern(index).swing : 0;
  pen.magnified(size).draw(lantern_figure, index, placed(at, {size, size}, swing));
}

}  // namespace

std::optional<int> lantern_borne_by(const Frame& frame, PlayerId player) {
  const auto found = std::ranges::find(frame.lanterns, player, &FrameLantern::bearer);
  if (found == frame.lanterns.end()) return std::nullopt;
  return static_cast<int>(found - frame.lanterns.begin());
}

std::optional<int> lantern_ridden_by(const Frame& frame, const FramePlayer& player) {
  const std::size_t mover = player.flags >> pose_flag::ride_shift;
  if (mover >= frame.level->layers.size()) return std::nullopt;
  const std::optional<LanternLink>& link = frame.level->layers[mover].link;
  if (!link || link->lantern >= frame.lanterns.size()) return std::nullopt;
  return link->lantern;
}

const FramePlayer* carrier_of(const Frame& frame, const FramePlayer& rider) {
  const std::optional<int> lantern = lantern_ridden_by(frame, rider);
  const FramePlayer* bearer = lantern ? frame.find(frame.lanterns[*lantern].bearer) : nullptr;
  return bearer == &rider ? nullptr : bearer;
}

SlabLook look_of(const RenderContext& context, int lantern) {
  if (context.viewer && (context.viewer->ghosts & bit_of(lantern))) return SlabLook::ghost;
  return lantern_in(context, lantern).bearer == no_player ? SlabLook::resting : SlabLook::lit;
}

void draw_beams(const RenderContext& context) {
  if (context.is_minimap()) return;
  std::vector<Beam> beams;
  for (int i = 0; i < std::ssize(context.level.lanterns); ++i) add_beams(context, i, beams);
  for (const Beam& beam : beams) draw_wedge(context.pen, beam);
  for (const auto& [from, target, colour] : beams) {
    context.pen.dots(from, target.centre(), 0.07, 1.3, context.time,
                     mix(colour, {255, 255, 255, colour.a}, 0.4));
  }
}

void draw_lanterns(const RenderContext& context) {
  for (int i = 0; i < std::ssize(context.level.lanterns); ++i) draw_one_lantern(context, i);
}

}  // namespace sidelong
