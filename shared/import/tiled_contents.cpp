#include "shared/import/tiled_contents.hpp"

#include <algorithm>
#include <unordered_map>

#include "shared/import/tiled_checks.hpp"
#include "shared/import/tiled_shapes.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

// The facts about a tile that are the same wherever one layer uses it.
struct TileInfo {
  FoundTile tile;
  std::vector<std::pair<Tile, Area>> terrain;         // in cells from where it is painted
  std::vector<std::pair<RoleMatch, Outline>> things;  // in fractions of its size
  TileRef picture = 0;
};

class ContentsBuilder : LevelParts {
 public:
  ContentsBuilder(const LevelParts& parts, const MapLayer& layer, const Source& source,
                  const LayerSpace& space)
      : LevelParts(parts),
        layer_(layer),
        space_(space),
        roles_(layer, map.rules),
        newest_roles_(layer, newest_rules),
        placer_{level, layers, links, warnings, source, space} {}

  LayerPictures build() {
    if (layer_.kind == LayerKind::tiles) add_tiles();
    if (layer_.kind == LayerKind::objects) add_objects();
    if (layer_.kind == LayerKind::image && layer_.placement.visible) add_image();
    return std::move(pictures_);
  }

 private:
  void add_sprite(TileRef picture, const Quad& pixels, ThingId thing, double opacity = 1) {
    const Quad quad = space_.quad(pixels);
    pictures_.drawn.sprites.push_back({picture, quad.corner, quad.across, quad.up, thing,
                                       static_cast<std::uint8_t>(std::lround(opacity * 255))});
  }

  void warn_of_unread(std::string_view what) {
    if (!what.empty()) warnings.add(needs_rules_2(what));
  }

  void warn_of_role(const RoleMatch& match, auto&& newest_match) {
    const RoleMatch newest = map.rules < newest_rules ? newest_match() : match;
    if (newest.role != match.role && !newest.cause.empty()) return warnings.add(means_under_rules_2(newest));
    if (!match.warning.empty()) warnings.add(match.warning);
  }

  // Returns a tile's picture, and sees to it that terrain with none is drawn by the theme.
  TileRef picture_of(const FoundTile& tile, Gid gid, Role role, bool is_terrain) {
    const TileRef picture = art.tile_for(gid);
    const bool is_lost = picture == 0 && (map.rules >= 2 || tile.is_removed());
    if (is_terrain && (tile.tileset->is_themed || is_lost)) pictures_.has_themed_terrain = true;
    if (tile.tileset->is_themed && role == Role::none)
      warnings.add("a tile of a themed tileset has no class, so it is not drawn");
    return picture;
  }

  void warn_of_tile(const FoundTile& tile, Role role) {
    if (tile.is_removed()) {
      warnings.add(fmt::format("tileset {} no longer has a tile that is used, so that one has no picture",
                               in_quotes(tile.tileset->name)));
    }
    if (!tile.details) return;
    warn_of_unread(tile.details->unread);
    if (role == Role::none && !tile.details->collision_shapes.empty() && roles_.ignores_shapes()) {
      warnings.add(
          "collision shapes alone make nothing solid where there is parallax; name the layer \"solid\", or "
          "\"background\" for pictures");
    }
  }

  // A painted tile's warnings name its column and row, which are too dear to format for every tile.
  void at_cell(Cell cell, auto&& work) {
    warnings.move_to(fmt::format("{}: column {}, row {}", label_of(layer_), cell.x, cell.y));
    work();
    warnings.move_to(label_of(layer_));
  }

  void add_footprint(TileInfo& info, Gid gid, const TilePart& part) {
    Footprint footprint = footprint_of(map, info.tile, gid, part);
    if (!footprint.warning.empty()) warnings.add(footprint.warning);
    if (map.rules < 2 && !footprint.is_own_cell()) {
      warnings.add("a tile fills only the cell where it is painted: " +
                   needs_rules_2("the rest of its shape"));
      footprint.blocks = {{{0, 0}, {1, 1}}};
    }
    for (const Area& block : footprint.blocks) info.terrain.emplace_back(tile_of(part.match.role), block);
    const Properties& properties = info.tile.details ? info.tile.details->properties : layer_.properties;
    if (wants_to_move(properties) || part.match.wants_to_move)
      warnings.add(how_to_move(map.rules, "draw it as an object, "));
  }

  TileInfo describe_tile(Gid gid) {
    TileInfo info{find_tile(map, gid)};
    const RoleMatch match = roles_.of_tile(info.tile);
    warn_of_role(match, [&] { return newest_roles_.of_tile(info.tile); });
    warn_of_tile(info.tile, match.role);
    if (quad_of(map, info.tile, gid, {}, map.rules) != quad_of(map, info.tile, gid, {}, newest_rules))
      warn_of_unread("how its tileset fits tiles to the grid");
    for (const TilePart& part : parts_of(info.tile, match, newest_roles_, map.rules, warnings)) {
      if (is_terrain(part.match.role)) {
        add_footprint(info, gid, part);
      } else if (part.match.role == Role::sign && map.rules < 2) {
        warn_of_unread("a sign in a tile layer");
      } else {
        info.things.emplace_back(part.match, outline_of(part.bounds()));
      }
    }
    if (layer_.placement.visible)
      info.picture = picture_of(info.tile, gid, match.role, !info.terrain.empty());
    return info;
  }

  ThingId add_tile_thing(const TileInfo& info, const RoleMatch& match, const Outline& outline, Cell cell) {
    if (match.role == Role::sign) {
      if (info.tile.details)
        at_cell(cell,
                [&] { placer_.place_object({.properties = info.tile.details->properties}, match, outline); });
      return no_thing;
    }
    const ThingId thing = placer_.place_thing(match, outline);
    // A painted tile has no name of its own, so a switch or a lantern takes its layer's.
    if (level.things[thing].traits().min_rules > 1)
      at_cell(cell, [&] { wiring.add(thing, {.name = layer_.name}); });
    return thing;
  }

  void add_tile(const TileInfo& info, Gid gid, Cell place) {
    const TileBlock& block = layer_.tiles;
    const Cell cell = block.corner + place;
    const Vec2 low = space_.point(times(as_vec2(cell + Cell{0, 1}), map.tile_size));
    ThingId thing = no_thing;
    for (const auto& [tile, area] : info.terrain) {
      thing = std::min(thing,
                       layers.fill(layers.layer_of(placer_.source), {low + area.low, low + area.high}, tile));
    }
    if (info.things.empty() && info.picture == 0) return;
    const Quad quad = quad_of(map, info.tile, gid, cell, map.rules);
    for (const auto& [match, hitbox] : info.things) {
      const ThingId added = add_tile_thing(info, match, outline_of(hitbox, gid, space_.quad(quad)), cell);
      if (info.terrain.empty()) thing = std::min(thing, added);
    }
    if (info.picture == 0) return;
    // A grid turns a tile about its corner, and Tiled turns a fitted one about its centre.
    const bool is_turned_fit = map.rules >= 2 && info.tile.tileset->keeps_aspect && (gid & flip_diagonal);
    if (thing != no_thing || is_turned_fit) return add_sprite(info.picture, quad, thing);
    ArtLayer& drawn = pictures_.drawn;
    if (drawn.tiles.width == 0) {
      drawn.tiles = Grid<TileRef>::sized(block.gids.width, block.gids.height);
      drawn.origin = space_.point(times(as_vec2(block.corner + Cell{0, block.gids.height}), map.tile_size));
    }
    drawn.tiles.set({place.x, block.gids.height - 1 - place.y}, info.picture);
  }

  // Returns whether a painted cell lies outside the level. Scenery with parallax is meant to reach past it.
  bool is_cell_outside(const TileInfo& info, Cell cell) const {
    if (info.terrain.empty() && info.things.empty() && !placer_.source.plane.is_ground()) return false;
    const Vec2 low = space_.point(times(as_vec2(cell + Cell{0, 1}), map.tile_size));
    return is_outside(level, placer_.source.plane, {low, low + Vec2{1, 1}});
  }

  void add_tiles() {
    const TileBlock& block = layer_.tiles;
    std::unordered_map<Gid, TileInfo> known;
    const auto is_corner_outside = [&](Cell cell) {
      return is_cell_outside({.terrain = {{}}}, block.corner + cell);
    };
    bool may_be_outside =
        is_corner_outside({}) || is_corner_outside({block.gids.width - 1, block.gids.height - 1});
    Cell place;
    try {
      for (place.y = 0; place.y < block.gids.height; ++place.y) {
        for (place.x = 0; place.x < block.gids.width; ++place.x) {
          const Gid gid = block.gids.at(place);
          if (gid == 0) continue;
          const auto [entry, is_new] = known.try_emplace(gid);
          TileInfo& info = entry->second;
          if (is_new) at_cell(block.corner + place, [&] { info = describe_tile(gid); });
          add_tile(info, gid, place);
          if (!may_be_outside || !is_cell_outside(info, block.corner + place)) continue;
          at_cell(block.corner + place,
                  [&] { warnings.add("a tile lies outside the level; move it, or resize the map"); });
          may_be_outside = false;
        }
      }
    } catch (const Error& error) {
      throw Error("column {}, row {}: {}", block.corner.x + place.x, block.corner.y + place.y, error.what());
    }
  }

  ThingId place(const Object& object, const RoleMatch& match, const Outline& pixels) {
    const Outline outline = space_.outline(pixels);
    const ThingId thing = placer_.place_object(object, match, outline);
    wiring.add(thing, object);
    Area reach = area_around(outline);
    if (thing != no_thing && !level.things[thing].motion.stops.empty()) {
      const Box box = reach_of(level.things[thing].motion, level.things[thing].box);
      reach = {to_vec2(box.low), to_vec2(box.high)};
    }
    const bool is_picture = match.role == Role::none || match.role == Role::unsupported;
    const bool counts = !is_picture || (object.gid != 0 && placer_.source.plane.is_ground());
    if (counts && is_outside(level, placer_.source.plane, reach)) {
      warnings.add(fmt::format("the {} lies outside the level; move it, or resize the map",
                               is_picture ? "picture" : class_for(match.role)));
    }
    return thing;
  }

  // Places what a tile object's shapes stand for, and returns the thing that its picture shows.
  ThingId place_parts(const Object& object, const FoundTile& tile, const RoleMatch& match, const Quad& quad) {
    const bool moves =
        match.role == Role::door || (is_terrain(match.role) && is_set(object.properties, "path"));
    const std::vector<TilePart> parts = match.ignores_shapes
                                            ? std::vector<TilePart>{}
                                            : parts_of(tile, match, newest_roles_, map.rules, warnings);
    if (parts.empty()) return place(object, match.needs_shapes ? RoleMatch{} : match, quad.outline());
    if (map.rules < 2) {
      const Area bounds = parts.front().bounds();
      if (match.from_tile && !is_terrain(match.role))
        return place(object, match, outline_of(outline_of(bounds), object.gid, quad));
      if (length(bounds.low) + length(bounds.high - Vec2{1, 1}) > 0.05)
        warn_of_unread("its tile's collision shape");
      return place(object, match, quad.outline());
    }
    ThingId first = no_thing;
    for (const TilePart& part : parts) {
      const bool is_main = part.match.role == match.role || parts.size() == 1;
      const Object owner = is_main ? object : Object{.id = object.id};
      const bool is_one_box = !is_terrain(part.match.role) || moves || part.shapes.empty();
      for (const Outline& shape :
           is_one_box ? std::vector<Outline>{outline_of(part.bounds())} : part.shapes) {
        const ThingId thing = place(owner, part.match, outline_of(shape, object.gid, quad));
        if (is_main) first = std::min(first, thing);
      }
    }
    return first;
  }

  void add_tile_object(const Object& object, const FoundTile& tile, const RoleMatch& match) {
    warn_of_tile(tile, match.role);
    const Quad quad = quad_of(object, tile, map.rules);
    if (quad != quad_of(object, tile, newest_rules))
      warn_of_unread("its tileset's fill mode, Preserve Aspect Ratio,");
    if (map.rules < 2 && object.opacity < 1) warn_of_unread("its opacity");
    const ThingId thing = place_parts(object, tile, match, quad);
    if (!object.visible || !layer_.placement.visible) return;
    const bool moves = thing != no_thing && level.things[thing].traits().is_mover;
    if (const TileRef picture = picture_of(tile, object.gid, match.role, is_terrain(match.role) && !moves)) {
      add_sprite(picture, quad, thing, map.rules < 2 ? 1 : object.opacity);
      sprite_order_.emplace_back(object.position.y, sprite_order_.size());
    }
  }

  void add_object(const Object& object) {
    const FoundTile tile = object.gid != 0 ? find_tile(map, object.gid) : FoundTile{};
    const RoleMatch match = roles_.of_object(object, tile.details);
    if (links.is_path(object) && (object.class_name.empty() || match.role == Role::none)) return;
    if (!links.is_pin(object))
      warn_of_role(match, [&] { return newest_roles_.of_object(object, tile.details); });
    warn_of_unread(object.unread);
    if (object.gid != 0) return add_tile_object(object, tile, match);
    place(object, match, outline_of(object));
  }

  void add_objects() {
    thing_names.resize(level.things.size());
    const std::string layer_label = label_of(layer_);
    for (const Object& object : layer_.objects) {
      const std::string label = place_of(map, layer_, object);
      warnings.move_to(fmt::format("{}: {}", layer_label, label));
      within(label, [&] { add_object(object); });
      thing_names.resize(level.things.size(), clean_input(object.name, limits::title_characters));
    }
    if (!layer_.draws_by_height) return;
    std::ranges::sort(sprite_order_);
    const std::vector<Sprite> sprites = pictures_.drawn.sprites;
    for (std::size_t i = 0; i < sprites.size(); ++i)
      pictures_.drawn.sprites[i] = sprites[sprite_order_[i].second];
  }

  void add_image() {
    const TileRef picture = art.whole_image(layer_.image);
    if (picture == 0) return;
    const Vec2 size = as_vec2(level.art.tiles[picture - 1].pixels);
    add_sprite(picture, {{0, size.y}, {size.x, 0}, {0, -size.y}}, no_thing);
    pictures_.drawn.repeat_x = layer_.repeat_x;
    pictures_.drawn.repeat_y = layer_.repeat_y;
  }

  const MapLayer& layer_;
  const LayerSpace& space_;
  LayerRoles roles_;
  LayerRoles newest_roles_;  // to warn of what a later rules version would read differently
  ObjectPlacer placer_;
  LayerPictures pictures_;
  std::vector<std::pair<double, std::size_t>> sprite_order_;  // each sprite's y in Tiled, and its index
};

}  // namespace

LayerPictures add_contents(const LevelParts& parts, const MapLayer& layer, const Source& source,
                           const LayerSpace& space) {
  return ContentsBuilder(parts, layer, source, space).build();
}

}  // namespace sidelong::tiled
