#include "client/view/map_picture.hpp"

#include "client/assets/lantern_figures.hpp"
#include "client/assets/thing_figures.hpp"
#include "client/canvas/raster.hpp"
#include "client/view/character.hpp"
#include "client/view/depth.hpp"
#include "client/view/render_context.hpp"
#include "client/view/scenery.hpp"

namespace sidelong {
namespace {

constexpr double max_stride = 3;  // cells per tick; a longer move is a respawn

// The state needed to draw a level that nobody has played yet.
struct StillContext {
  StillContext(const LevelPtr& level, Cell size) : pictures(level, canvas.atlas()) { canvas.begin(size); }

  RenderContext context(const Projection& projection) {
    const Level& level = pictures.level();
    return {Pen(canvas, projection.to_screen()),
            pictures,
            level,
            theme_named(level.theme),
            level_state,
            projection.centre};
  }

  Canvas canvas;
  LevelPictures pictures;
  LevelState level_state;
};

Cell picture_size(const Level& level, Vec2 cell_pixels) {
  return {std::max(1, floor_of(level.width() * cell_pixels.x + 0.5)),
          std::max(1, floor_of(level.height() * cell_pixels.y + 0.5))};
}

void draw_unplayed(const RenderContext& context, const Projection& projection) {
  const Level& level = context.level;
  draw_background(scenery_context_for(context.pen.canvas(), context.theme, projection, level.height(), 0),
                  level, projection);
  draw_level_behind(context);
  for (std::size_t i = 0; i < level.spawns.size(); ++i) {
    const Vec2 at = to_vec2(start_position(level.things[level.spawns[i]]));
    draw_character(context.pen, placed(at), static_cast<std::uint8_t>(i % 8), {}, 0);
  }
  draw_level_in_front(context);
}

void draw_label(const RenderContext& context, std::string_view text, Vec2 at, Colour colour) {
  if (text.empty() || context.is_minimap()) return;
  Canvas& canvas = context.pen.canvas();
  const double size = std::round(context.letter_pixels * 0.85);
  const TextStyle style{.size = size, .colour = colour, .align = Align::centre, .max_width = size * 14};
  const Rect tag =
      Rect::around(context.pen.to_screen()(at), {canvas.text_width(text, style) + size, size * 1.45});
  canvas.rounded_box(tag, size, faded(palette::panel, 0.8));
  canvas.text(text, tag.centre(), style);
}

// Draws each depth layer that has a `pin_at` again, lit, where that pin holds it.
void draw_pinned_layers(const RenderContext& context) {
  const Level& level = context.level;
  for (int i = 0; i < std::ssize(level.layers); ++i) {
    const Layer& layer = level.layers[i];
    if (!layer.pin_at || !layer.is_depth()) continue;
    const FramePlayer pinner = pinner_of(layer);
    RenderContext pinned = context;
    pinned.viewer = &pinner;
    for (std::size_t art = 0; art < level.art.layers.size() && !context.is_minimap(); ++art) {
      if (level.art.layers[art].depth_layer == i) draw_art_layer(pinned, art, pinned.place_of(layer));
    }
    draw_terrain(pinned, layer);
    draw_things(pinned, layer);
    const Colour colour = depth_colour(depth_of(layer));
    context.pen.draw(pin_figure, 0, placed(pinner.position - Vec2{0, 0.5}, {1.3, 1.3}), colour);
    const auto sharers = std::ranges::count(std::span(level.layers).first(i), layer.pin_at, &Layer::pin_at);
    draw_label(context, layer.name, pinner.position + Vec2{0, 1.3 + 0.8 * sharers}, colour);
  }
}

void name_lanterns(const RenderContext& context) {
  for (std::size_t i = 0; i < context.level.lantern_names.size(); ++i) {
    draw_label(context, context.level.lantern_names[i], to_vec2(context.level.home_of(i)) + Vec2{0, 1.3},
               lantern_colour(i));
  }
}

// Marks the cell of a pinned layer that `body` stands on, at the place where the pin holds it.
void draw_pinned_floor(const RenderContext& context, const Body& body) {
  for (const Layer& layer : context.level.layers) {
    const FixedVec under = body.centre_in(layer) - layer.origin - FixedVec{{}, 0.55_cells};
    if (!layer.is_depth() || body.velocity.y != Fixed{} || layer.map.at(cell_of(under)) == Tile::empty)
      continue;
    const Vec2 corner = drawn_position(to_vec2(layer.origin + corner_of(cell_of(under))),
                                       to_vec2(layer.scale), to_vec2(body.pin));
    context.pen.line(corner + Vec2{0.1, 0.88}, corner + Vec2{0.9, 0.88}, 0.25, depth_colour(depth_of(layer)));
  }
}

void draw_route(const RenderContext& context, std::span<const Body> route, Colour own) {
  const double thickness = std::max(0.11, 1.5 / context.pen.cell_pixels());
  for (const bool is_outline : {true, false}) {
    for (std::size_t i = 1; i < route.size(); ++i) {
      const Vec2 from = to_vec2(route[i - 1].position);
      const Vec2 to = to_vec2(route[i].position);
      if (from == to || length(to - from) > max_stride) continue;
      const Colour colour = route[i].pinned ? palette::gold : own;
      context.pen.line(from, to, is_outline ? 2 * thickness : thickness, is_outline ? palette::ink : colour);
    }
  }
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (!route[i].pinned) continue;
    draw_pinned_floor(context, route[i]);
    if (i == 0 || !route[i - 1].pinned)
      context.pen.draw(pin_figure, 0, placed(to_vec2(route[i].pin), {1.3, 1.3}), palette::gold);
  }
}

// Returns the centre of the view-sized area that has the most things and depth cells.
Vec2 busiest_spot(const Level& level, Vec2 extent) {
  std::map<std::pair<int, int>, std::pair<int, Vec2>>
      tallies;  // for each area: the total weight, and the weighted sum of positions
  const auto count = [&](const Layer& layer, Vec2 at, int weight) {
    const Vec2 met = meeting_point(at, to_vec2(layer.scale));
    auto& [total, sum] = tallies[{floor_of(2 * met.x / extent.x), floor_of(met.y / extent.y)}];
    total += weight;
    sum += met * weight;
  };
  for (const Thing& thing : level.things) {
    count(level.layers[thing.layer], rect_of(thing.box).centre(),
          level.layers[thing.layer].is_depth() || thing.kind == ThingKind::lantern ? 3 : 1);
  }
  for (const Layer& layer : level.layers) {
    for (int i = 0; (layer.is_depth() || layer.link) && i < std::ssize(layer.map.values); ++i) {
      const Cell cell{i % layer.map.width, i / layer.map.width};
      if (layer.map.at(cell) != Tile::empty) count(layer, to_vec2(layer.origin + centre_of(cell)), 1);
    }
  }
  const auto best =
      std::ranges::max_element(tallies, {}, [](const auto& entry) { return entry.second.first; });
  return best == tallies.end() ? Vec2{} : best->second.second / best->second.first;
}

}  // namespace

Image map_picture(const LevelPtr& level, Vec2 cell_pixels, std::span<const std::vector<Body>> routes) {
  StillContext still(level, picture_size(*level, cell_pixels));
  const Projection projection = whole_map(*level, still.canvas.bounds(), true);
  const ControlLabels controls;
  RenderContext context = still.context(projection);
  context.controls = &controls;
  context.letter_pixels = sign_letter_pixels(context.pen.cell_pixels());
  draw_unplayed(context, projection);
  draw_pinned_layers(context);
  name_lanterns(context);
  for (std::size_t i = 0; i < routes.size(); ++i)
    draw_route(context, routes[i], i == 0 ? white : player_colour(i));
  return rasterise(still.canvas.scene());
}

Image art_picture(const LevelPtr& level, Vec2 cell_pixels, Vec2 parallax_origin) {
  StillContext still(level, picture_size(*level, cell_pixels));
  const RenderContext context = still.context(whole_map(*level, still.canvas.bounds(), true));
  for (std::size_t i = 0; i < level->art.layers.size(); ++i) {
    draw_art_layer(context, i,
                   Transform::moving(drawn_position({}, level->art.layers[i].scale, parallax_origin)));
  }
  return rasterise(still.canvas.scene());
}

ImagePtr level_thumbnail(const LevelPtr& level, Cell size, double corner_radius) {
  StillContext still(level, {std::max(size.x, 8), std::max(size.y, 8)});
  const Rect card = still.canvas.bounds();
  const double zoom = std::max(6.0, follow_zoom(card.size()) * 1.15);
  const Vec2 extent = card.size() / zoom;
  const Vec2 spot = busiest_spot(*level, extent);
  const Projection projection{card, within_level(*level, extent, spot), {zoom, zoom}};
  const FramePlayer viewer{.position = spot, .rule_camera = spot};
  RenderContext context = still.context(projection);
  context.viewer = &viewer;
  draw_unplayed(context, projection);
  Image picture = rasterise(still.canvas.scene());
  const Shape outline = box_shape(card, corner_radius);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      picture.at(x, y) = mix({0, 0, 0, 0}, picture.at(x, y), 0.5 - outline.distance({x + 0.5, y + 0.5}));
    }
  }
  return std::make_shared<const Image>(std::move(picture));
}

}  // namespace sidelong
