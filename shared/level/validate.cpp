#include "shared/level/validate.hpp"

#include <algorithm>
#include <cmath>

#include "shared/base/error.hpp"
#include "shared/level/limits.hpp"

namespace sidelong {
namespace {

void require(bool holds, const char* what) {
  if (!holds) throw Error("the level is damaged: {}", what);
}

void require_at_most(std::size_t count, std::size_t limit, const char* what) {
  if (count > limit) throw Error("the level has {} {}, over the limit of {}", count, what, limit);
}

bool in_range(Vec2 point) {
  const auto fits = [](double value) {
    return value >= limits::min_coordinate.to_double() && value <= limits::max_coordinate.to_double();
  };
  return fits(point.x) && fits(point.y);
}

bool is_in_art_range(Vec2 v) { return std::abs(v.x) <= 1e6 && std::abs(v.y) <= 1e6; }

template <typename T>
std::size_t checked_cells(const Grid<T>& grid) {
  require(std::min(grid.width, grid.height) >= 0, "a layer's size is negative");
  require_at_most(std::max(grid.width, grid.height), limits::layer_side, "cells along a layer");
  require(grid.values.size() == static_cast<std::size_t>(grid.width) * grid.height,
          "a layer's size is wrong");
  return grid.values.size();
}

void validate_layer(const Layer& layer) {
  for (const Fixed scale : {layer.scale.x, layer.scale.y}) {
    if (scale < limits::min_depth_scale || scale > limits::max_depth_scale) {
      throw Error("a depth layer has the scale {:g}; it must be from 0.25 to 4", scale.to_double());
    }
  }
  const Vec2 origin = to_vec2(layer.origin);
  require(in_range(to_vec2(layer.pin_at.value_or(FixedVec{}))), "a layer is pinned from too far out");
  require(in_range(origin) && in_range(origin + Vec2{1.0 * layer.map.width, 1.0 * layer.map.height}),
          "a layer lies too far out");
  require(std::ranges::all_of(layer.map.values, [](Tile tile) { return tile <= Tile::bridge; }),
          "unknown tile");
}

// Returns the mover's size in cells.
std::size_t validate_mover(const Thing& thing) {
  const Cell size = cell_of(thing.box.size());
  require(corner_of(size) == thing.box.size() && std::min(size.x, size.y) > 0, "a mover is not whole cells");
  require_at_most(std::max(size.x, size.y), limits::mover_side, "cells along a moving platform or door");
  const std::vector<Motion::Stop>& stops = thing.motion.stops;
  require(stops.empty() || (stops.front().offset == FixedVec{} && stops.back().offset == FixedVec{}),
          "a mover's path does not come back to its start");
  require(max_step_of(thing.motion) <= limits::max_mover_step, "a mover is too fast");
  return static_cast<std::size_t>(size.x) * size.y;
}

void validate_lantern_layer(const Level& level, std::size_t index) {
  const Layer& layer = level.layers[index];
  const FixedVec follow = layer.link->follow;
  require(index > 0 && !layer.is_depth() && layer.link->lantern < level.lantern_names.size() &&
              std::min(follow.x, follow.y) >= limits::min_follow &&
              std::max(follow.x, follow.y) <= limits::max_follow,
          "a layer follows its lantern wrongly");
  Fixed furthest = longer_axis(layer.origin + corner_of({layer.map.width, layer.map.height}));
  for (const Thing& thing : level.things) {
    if (thing.layer == index)
      furthest = std::max(furthest, longer_axis(reach_of(thing.motion, thing.box).high));
  }
  require_at_most(furthest.floor(), limits::max_lantern_layer_coordinate.floor(),
                  "cells to the far end of a lantern's layer");
}

void validate_movers(const Level& level, std::size_t cells) {
  std::size_t movers = 0;
  std::size_t lanterns = 0;
  for (const Thing& thing : level.things) {
    if (thing.traits().is_mover) {
      ++movers;
      cells += validate_mover(thing);
    }
    if (thing.kind != ThingKind::lantern) continue;
    ++lanterns;
    const FixedVec home = thing.box.centre();
    require(std::min(home.x, home.y) >= limits::min_body_position &&
                std::max(home.x, home.y) <= limits::max_body_position,
            "a lantern lies too far out");
  }
  require_at_most(movers, limits::movers, "moving platforms and doors");
  require_at_most(cells, limits::level_cells, "cells over all its layers and movers");
  require_at_most(lanterns, limits::lanterns, "lanterns");
  require(lanterns == level.lantern_names.size(), "a lantern has no name");
  for (std::size_t i = 0; i < level.layers.size(); ++i) {
    if (level.layers[i].link) validate_lantern_layer(level, i);
  }
}

void validate_thing(const Level& level, const Thing& thing) {
  require(is_known(thing.kind) && thing.layer < level.layers.size(), "unknown kind or layer");
  const Vec2 low = to_vec2(thing.box.low);
  const Vec2 high = to_vec2(thing.box.high);
  require(in_range(low) && in_range(high) && low.x <= high.x && low.y <= high.y,
          "an object lies too far out");
  require(thing.traits().min_rules <= level.rules, "it has a thing from later rules");
  require(!thing.traits().is_ground_only || thing.layer == 0,
          "a thing that must be on the ground is on another layer");
  require(thing.circuit < limits::circuits, "a switch or door has no circuit");
  const std::vector<Motion::Stop>& stops = thing.motion.stops;
  require_at_most(stops.size(), 2 * limits::path_points, "stops on a path");
  require(stops.empty() || (stops.size() > 1 && stops.front().tick == 0), "a path has no timetable");
  for (std::size_t i = 0; i < stops.size(); ++i) {
    require(i == 0 || stops[i].tick > stops[i - 1].tick, "a path goes back in time");
    const Vec2 offset = to_vec2(stops[i].offset);
    require(in_range(low + offset) && in_range(high + offset), "a path leads too far out");
  }
}

void validate_art_tile(const Art& art, const ArtTile& tile) {
  require(tile.image < art.images.size(), "a tile has no image");
  for (const int pixels : {tile.corner.x, tile.corner.y, tile.pixels.x, tile.pixels.y}) {
    require(pixels >= 0 && pixels <= limits::image_side, "a tile lies outside its image");
  }
  require(is_in_art_range(tile.size) && is_in_art_range(tile.offset), "a tile is too large");
  for (const ArtTile::Frame& frame : tile.animation) {
    require(frame.tile < art.tiles.size() && frame.milliseconds > 0, "an animation has a bad frame");
  }
}

void validate_art_layer(const Level& level, const ArtLayer& layer) {
  const auto is_known = [&](TileRef tile) { return (tile & tile_number_mask) <= level.art.tiles.size(); };
  require(layer.depth_layer >= -1 && layer.depth_layer < std::ssize(level.layers), "art shows no layer");
  require(is_in_art_range(layer.scale) && is_in_art_range(layer.origin), "art lies too far out");
  require(std::ranges::all_of(layer.tiles.values, is_known), "art names an unknown tile");
  for (const Sprite& sprite : layer.sprites) {
    require(is_known(sprite.tile) && (sprite.tile & tile_number_mask) != 0, "art names an unknown tile");
    require(sprite.thing == no_thing || sprite.thing < level.things.size(), "art shows no object");
    require(is_in_art_range(sprite.corner) && is_in_art_range(sprite.across) && is_in_art_range(sprite.up),
            "art lies too far out");
  }
}

void validate_art(const Level& level) {
  std::size_t pixels = 0;
  for (const ArtImage& image : level.art.images) {
    require(image.width > 0 && image.height > 0, "an image is empty");
    require_at_most(std::max(image.width, image.height), limits::image_side, "pixels along an image");
    pixels += static_cast<std::size_t>(image.width) * image.height;
  }
  require_at_most(pixels, limits::image_pixels, "pixels in its images");
  require_at_most(level.art.layers.size(), limits::art_layers, "drawn layers");
  for (const ArtTile& tile : level.art.tiles) validate_art_tile(level.art, tile);
  for (const ArtLayer& layer : level.art.layers) validate_art_layer(level, layer);
}

}  // namespace

void validate_level(const Level& level) {
  require(!level.layers.empty() && !level.ground().is_depth() && level.ground().origin == FixedVec{} &&
              level.width() > 0 && level.height() > 0,
          "it has no ground");
  require_at_most(std::max(level.width(), level.height()), limits::level_side, "cells along a side");
  require(level.rules >= 1 && level.rules <= newest_rules, "unknown rules");
  require_at_most(level.layers.size(), limits::layers, "touchable layers");
  require_at_most(level.things.size(), limits::things, "objects");
  require(std::ranges::all_of(level.modes, [](ModeId mode) { return is_known(mode); }), "unknown mode");

  std::size_t cells = 0;
  for (const Layer& layer : level.layers) cells += checked_cells(layer.map);
  for (const ArtLayer& layer : level.art.layers) cells += checked_cells(layer.tiles);
  require_at_most(cells, limits::level_cells, "cells over all its layers");

  for (const Layer& layer : level.layers) validate_layer(layer);
  for (const Thing& thing : level.things) validate_thing(level, thing);
  validate_movers(level, cells);
  validate_art(level);
}

}  // namespace sidelong
