// Draws a map's own tiles and sprites.
#include "client/frame/riders.hpp"
#include "client/view/lantern_view.hpp"
#include "client/view/machines_view.hpp"

namespace sidelong {
namespace {

// A sprite that repeats more often than this in one view is too small to see, and is not drawn.
constexpr double max_repeats = 4096;

std::uint32_t frame_at(const Art& art, TileRef tile, double seconds) {
  const std::uint32_t index = (tile & tile_number_mask) - 1;
  const std::vector<ArtTile::Frame>& frames = art.tiles[index].animation;
  double period = 0;
  for (const ArtTile::Frame& frame : frames) period += frame.milliseconds;
  double left = frames.empty() ? 0 : std::fmod(seconds * 1000, period);
  for (const ArtTile::Frame& frame : frames) {
    if (left < frame.milliseconds) return frame.tile;
    left -= frame.milliseconds;
  }
  return index;
}

// Returns a tile's flips as a transform of the unit square. Tiled's diagonal runs from the top left.
Transform flips_of(TileRef tile) {
  Transform flips = tile & flip_diagonal ? Transform{{0, -1}, {-1, 0}, {1, 1}} : Transform{};
  if (tile & flip_horizontal) flips = placed({1, 0}, {-1, 1}) * flips;
  if (tile & flip_vertical) flips = placed({0, 1}, {1, -1}) * flips;
  return flips;
}

// Draws an art tile. `frame` maps the unit square to the tile's place.
void draw_picture(const RenderContext& context, const Pen& pen, TileRef tile, const Transform& frame,
                  Colour tint) {
  if (!pen.visible().overlaps(frame.bounds_of({0, 0, 1, 1}))) return;
  const Transform place = frame * flips_of(tile);
  const double width = length(pen.to_screen().direction(place.x_axis));
  pen.draw(
      context.pictures.tile(pen.canvas().atlas(), frame_at(context.level.art, tile, context.time), width),
      place, tint);
}

void draw_tiles(const RenderContext& context, const Pen& pen, const ArtLayer& layer, Colour tint) {
  const Rect cells = pen.visible()
                         .moved(-layer.origin)
                         .grown(context.pictures.overhang())
                         .within({0, 0, 1.0 * layer.tiles.width, 1.0 * layer.tiles.height});
  // Draw rows from the top, as Tiled does, since tiles can overlap.
  for (int y = ceil_of(cells.bottom()) - 1; y + 1 > cells.y; --y) {
    for (int x = floor_of(cells.x); x < cells.right(); ++x) {
      const TileRef tile = layer.tiles.at({x, y});
      if ((tile & tile_number_mask) == 0) continue;
      const ArtTile& art = context.level.art.tiles[(tile & tile_number_mask) - 1];
      const Vec2 size = tile & flip_diagonal ? transposed_size(art) : art.size;
      draw_picture(context, pen, tile, placed(layer.origin + to_vec2(Cell{x, y}) + art.offset, size), tint);
    }
  }
}

void draw_repeats(const RenderContext& context, const Pen& pen, const ArtLayer& layer, const Sprite& sprite,
                  Colour tint) {
  const Transform frame{sprite.across, sprite.up, sprite.corner};
  const Rect own = frame.bounds_of({0, 0, 1, 1});
  if (own.empty()) return;
  const Rect wanted = placed(own.low(), own.size()).inverse().bounds_of(pen.visible());
  const Rect copies =
      Rect::between({layer.repeat_x ? wanted.x : 0, layer.repeat_y ? wanted.y : 0},
                    {layer.repeat_x ? wanted.right() : 1, layer.repeat_y ? wanted.bottom() : 1});
  if (!(copies.width + copies.height + copies.width * copies.height < max_repeats)) return;
  for (int y = floor_of(copies.y); y < ceil_of(copies.bottom()); ++y) {
    for (int x = floor_of(copies.x); x < ceil_of(copies.right()); ++x) {
      draw_picture(context, pen, sprite.tile, Transform::moving({x * own.width, y * own.height}) * frame,
                   tint);
    }
  }
}

void draw_sprite(const RenderContext& context, const Pen& pen, const Sprite& sprite, Colour tint) {
  Transform frame{sprite.across, sprite.up, sprite.corner};
  if (sprite.thing != no_thing) {
    const ThingAppearance appearance = appearance_of(context, sprite.thing);
    if (appearance.size <= 0) return;
    const Thing& thing = context.level.things[sprite.thing];
    // A spawn's sprite is the map's own hero, which the players replace. A lantern must show its emblem.
    if ((thing.kind == ThingKind::spawn || thing.kind == ThingKind::lantern) && context.effects) return;
    // The art of walking enemies usually faces left.
    const bool turns = thing.kind == ThingKind::enemy && !thing.motion.stops.empty() &&
                       facing_at(thing.motion, floor_of(context.tick)) > 0 && context.tick > 0;
    const bool is_pulled = thing.kind == ThingKind::lever && is_switched_on(context, sprite.thing);
    const Vec2 offset = thing.traits().is_mover ? smooth_mover_offset(context.level, context.level_state,
                                                                      sprite.thing, context.tick)
                                                : smooth_offset_at(thing.motion, context.tick);
    frame = Transform::moving(offset + appearance.shake) * frame *
            placed({0.5, 0.5}, {turns || is_pulled ? -appearance.size : appearance.size, appearance.size}) *
            Transform::moving({-0.5, -0.5});
  }
  draw_picture(context, pen, sprite.tile, frame, tint);
}

}  // namespace

void draw_art_layer(const RenderContext& context, std::size_t index, const Transform& place) {
  const ArtLayer& layer = context.level.art.layers[index];
  const Pen pen = context.pen.through(place);
  Colour tint{layer.tint[0], layer.tint[1], layer.tint[2], layer.tint[3]};
  if (layer.depth_layer >= 0) {
    const std::optional<LanternLink>& link = context.level.layers[layer.depth_layer].link;
    if (link && look_of(context, link->lantern) == SlabLook::ghost) tint = faded(tint, ghost_opacity);
  }
  draw_tiles(context, pen, layer, tint);
  for (const std::uint32_t sprite : context.pictures.sprites_near(index, pen.visible())) {
    const Colour own = tinted(tint, {255, 255, 255, layer.sprites[sprite].opacity});
    if (layer.repeat_x || layer.repeat_y) {
      draw_repeats(context, pen, layer, layer.sprites[sprite], own);
    } else {
      draw_sprite(context, pen, layer.sprites[sprite], own);
    }
  }
}

}  // namespace sidelong
