// Draws a layer's tile map in the theme's style. Only visible cells are visited, so a level's size costs
// nothing.
#include "client/assets/terrain_figures.hpp"
#include "client/view/depth.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/noise.hpp"
#include "client/view/render_context.hpp"

namespace sidelong {
namespace {

// How many cells of ground are drawn beyond the map. A stretched and rotated view could otherwise see
// millions.
constexpr double ground_overrun = 256;

// The cells that a pen can see, plus a border for figures that reach in from outside.
struct CellRange {
  Cell low;
  Cell high;

  explicit CellRange(const Rect& view)
      : low{floor_of(view.x) - 1, floor_of(view.y) - 1},
        high{ceil_of(view.right()) + 1, ceil_of(view.bottom()) + 1} {}

  void for_each(auto&& visit) const {
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) visit(Cell{x, y});
    }
  }
};

int joins_of(const RenderContext& context, const Layer& layer, Cell cell, Tile kind) {
  int joins = 0;
  for (std::size_t i = 0; i < joined::neighbours.size(); ++i) {
    if (drawn_tile(context.level, layer, cell + joined::neighbours[i]) == kind) joins |= 1 << i;
  }
  return kind == Tile::platform ? joins & (joined::left | joined::right) : joins;
}

// Returns whether the theme draws a cell: all of a ground without art, and else those whose art is damaged.
bool is_themed(const RenderContext& context, const Layer& layer, Cell cell) {
  return !layer.has_art || context.pictures.bare_ground().at(cell);
}

// Draws the cells that are surrounded by solid. They are one flat colour, so each run is one opaque quad.
void draw_buried(const RenderContext& context, const Pen& pen, const Layer& layer, const CellRange& range) {
  for (int y = range.low.y; y < range.high.y; ++y) {
    for (int x = range.low.x, start = x; x <= range.high.x; ++x) {
      const bool is_buried = x < range.high.x && is_themed(context, layer, {x, y}) &&
                             drawn_tile(context.level, layer, {x, y}) == Tile::solid &&
                             joins_of(context, layer, {x, y}, Tile::solid) == joined::all;
      if (is_buried) continue;
      // The overlap closes hairline cracks at T-junctions with neighbouring cells.
      if (x > start) pen.fill(Rect{1.0 * start, 1.0 * y, 1.0 * x - start, 1}.grown(0.02), context.theme.rock);
      start = x + 1;
    }
  }
}

// Returns whether a cell must stay free of plants, which would hide spikes, springs and a map's own sprites,
// and clutter flags.
bool is_occupied(const RenderContext& context, Cell cell) {
  bool found = false;
  context.level.ground().index.for_each_near(
      Box::around(centre_of(cell), {1.5_cells, half_cell}), [&](ThingId id) {
        const ThingKind kind = context.level.things[id].kind;
        found =
            found || context.pictures.has_sprite(id) || (kind != ThingKind::coin && kind != ThingKind::enemy);
      });
  return found;
}

void draw_decoration(const RenderContext& context, const Pen& pen, Cell cell, int joins) {
  Random rng = random_at(cell);
  const double roll = rng.fraction();
  const Vec2 foot = to_vec2(cell) + Vec2{0.3 + 0.4 * rng.fraction(), 0};
  const Vec2 facing{rng.between(0, 1) * 2.0 - 1, 1};
  const ThemeId theme = context.theme.id;
  if (joins == joined::all && roll < 0.028) {
    pen.draw(relic_figure, themed(theme, rng.between(0, relic_kinds - 1)),
             placed(to_vec2(cell) + Vec2{0.5, 0.5}, facing));
  } else if (joins == joined::all && roll < 0.15) {
    pen.draw(stone_figure, themed(theme, rng.between(0, stone_kinds - 1)),
             placed(foot + Vec2{0, 0.5}, facing));
  } else if ((joins & joined::up) == 0 && roll < 0.5 && !is_occupied(context, cell + Cell{0, 1})) {
    const int both_sides = joined::left | joined::right;
    const bool is_large = roll < 0.16 && (joins & (both_sides | joined::upper_corners)) == both_sides;
    const int kind = rng.between(0, plant_kinds / 2 - 1) + (is_large ? plant_kinds / 2 : 0);
    const double sway = is_large ? 0 : 0.18 * std::sin(context.time * 1.8 + cell.x * 0.7);
    pen.draw(plant_figure, themed(theme, kind), {{facing.x, 0}, {sway, 1}, foot + Vec2{0, 1}});
  } else if ((joins & joined::down) == 0 && roll > 0.68) {
    pen.draw(creeper_figure, themed(theme, rng.between(0, creeper_kinds - 1)), placed(foot, facing));
  }
}

void draw_ground_cells(const RenderContext& context, const Pen& pen, const Layer& layer,
                       const CellRange& range) {
  draw_buried(context, pen, layer, range);
  const ThemeId theme = context.theme.id;
  range.for_each([&](Cell cell) {
    const Tile tile = drawn_tile(context.level, layer, cell);
    if ((tile != Tile::solid && tile != Tile::platform) || !is_themed(context, layer, cell)) return;
    const int joins = joins_of(context, layer, cell, tile);
    if (tile == Tile::platform) return draw_joined(pen, platform_figure, themed(theme, joins), cell, joins);
    draw_decoration(context, pen, cell, joins);
    if (joins != joined::all)
      draw_joined(pen, ground_figure, ground_variant(theme, joins, cell), cell, joins);
  });
}

// Draws the cells of a layer that a camera or a lantern moves.
void draw_slabs(const RenderContext& context, const Pen& pen, const Layer& layer, const CellRange& range) {
  range.for_each([&](Cell cell) {
    const Tile tile = layer.map.at(cell);
    if (tile != Tile::solid && tile != Tile::platform) return;
    const int joins = joins_of(context, layer, cell, tile);
    const bool one_way = tile == Tile::platform;
    const int variant = layer.link ? lantern_slab_variant(joins, layer.link->lantern,
                                                          look_of(context, layer.link->lantern), one_way)
                                   : depth_slab_variant(joins, depth_of(layer), context.is_pinned(), one_way);
    // Over a map's own art the cell is translucent, and still tells what moves it.
    draw_joined(pen, layer.link ? lantern_slab_figure : depth_slab_figure, variant, cell, joins,
                faded(white, layer.has_art ? 0.45 : 1));
  });
}

void draw_minimap(const RenderContext& context, const Pen& pen, const Layer& layer) {
  const ImagePtr image = context.pictures.minimap(layer, pen.cell_pixels());
  const Rect map{0, 0, 1.0 * layer.map.width, 1.0 * layer.map.height};
  pen.draw({image, {0, 0, 1.0 * image->width, 1.0 * image->height}, map}, {});
  if (&layer != &context.level.ground() || pen.visible().y >= 0) return;
  pen.draw({image,
            {0, image->height - 0.5, 1.0 * image->width, 0},
            {0, pen.visible().y, map.width, -pen.visible().y}},
           {});
}

}  // namespace

void draw_joined(const Pen& pen, const Figure& figure, int variant, Cell cell, int joins, Colour tint) {
  pen.draw(pen.region(figure, variant).cropped(cell_outline(joins, 0, 1)), Transform::moving(to_vec2(cell)),
           tint);
}

Tile drawn_tile(const Level& level, const Layer& layer, Cell cell) {
  if (layer.map.contains(cell) || &layer != &level.ground()) return layer.map.at(cell);
  const Tile nearest = layer.map.at({std::clamp(cell.x, 0, layer.map.width - 1), std::max(cell.y, 0)});
  return nearest == Tile::solid ? nearest : Tile::empty;
}

void draw_terrain(const RenderContext& context, const Layer& layer) {
  if (layer.map.values.empty()) return;
  const Pen pen = context.pen.through(context.place_of(layer) * Transform::moving(to_vec2(layer.origin)));
  if (context.is_minimap()) return draw_minimap(context, pen, layer);
  const Rect map{0, 0, 1.0 * layer.map.width, 1.0 * layer.map.height};
  if (layer.is_depth() || layer.link)
    return draw_slabs(context, pen, layer, CellRange(pen.visible().within(map)));
  if (!layer.has_art || (&layer == &context.level.ground() && !context.pictures.bare_ground().values.empty()))
    draw_ground_cells(context, pen, layer, CellRange(pen.visible().within(map.grown(ground_overrun))));
}

}  // namespace sidelong
