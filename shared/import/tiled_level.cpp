#include "shared/import/tiled_level.hpp"

#include <algorithm>
#include <unordered_map>

#include "shared/base/text.hpp"
#include "shared/import/tiled_art.hpp"
#include "shared/import/tiled_objects.hpp"
#include "shared/import/tiled_settings.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

// Returns whether the level has a spawn but no terrain, as when the ground is painted with purely decorative
// tiles.
bool has_nothing_to_stand_on(const Level& level) {
  const auto is_empty = [](const Layer& layer) {
    return std::ranges::all_of(layer.map.values, [](Tile tile) { return tile == Tile::empty; });
  };
  return std::ranges::count(level.things, ThingKind::spawn, &Thing::kind) > 0 &&
         std::ranges::all_of(level.layers, is_empty);
}

// The facts about a tile that are the same wherever one layer uses it.
struct TileInfo {
  FoundTile tile;
  RoleMatch match;
  Area hitbox;
  TileRef picture = 0;
};

class LevelBuilder {
 public:
  LevelBuilder(const Map& map, const Area& ground, SourceFiles& files, Warnings& warnings,
               std::vector<std::string>& thing_names)
      : map_(map),
        ground_(ground),
        warnings_(warnings),
        thing_names_(thing_names),
        links_(map),
        wiring_(level_, links_, warnings),
        layers_(level_, cell_of(to_fixed_vec(ground_.size())), warnings_),
        art_(map, level_.art, files, warnings_) {}

  Level build() {
    read_settings(map_, level_, warnings_);
    for (const MapLayer& layer : map_.layers) add_layer(layer);
    layers_.finish();
    warnings_.move_to("");
    if (has_nothing_to_stand_on(level_)) {
      warnings_.add("nothing in it is solid; to make a layer's tiles the ground, name the layer \"solid\"");
    }
    link_art(level_, art_planes_, themed_planes_);
    wiring_.finish();
    if (!level_.art.layers.empty()) level_.art.background_rgb = map_.background_rgb;
    return std::move(level_);
  }

 private:
  // The state of one of the map's layers while it is being added.
  struct LayerContext {
    const MapLayer& layer;
    LayerRoles roles;
    LayerRoles newest_roles;  // to warn of what a later rules version would read differently
    LayerSpace space;
    ObjectPlacer placer;
    ArtLayer drawn;
    bool shows_themed_terrain = false;
  };

  void add_layer(const MapLayer& layer) {
    const std::string place = place_of(map_, layer);
    warnings_.move_to(place);
    const Plane plane = within(place, [&] { return plane_of(map_, ground_, layer, links_, wiring_); });
    warnings_.move_to(label_of(layer));
    for (const std::string_view name : plane_properties) {
      if (map_.rules < 2 && is_set(layer.properties, name))
        warnings_.add(needs_rules_2(fmt::format("its property {}", name)));
    }
    if (map_.rules >= 2 && !plane.pin_at && is_set(layer.properties, "pin_at")) {
      warnings_.add("its pin_at does nothing while depth_x and depth_y are 1");
    }
    within(label_of(layer), [&] { add_contents(layer, plane); });
  }

  void add_contents(const MapLayer& layer, const Plane& plane) {
    const Placement& placement = layer.placement;
    const LayerSpace space(map_, ground_, placement, plane.shift());
    const Source source{layer.name, plane, space.point({})};
    LayerContext context{layer, LayerRoles(layer, map_.rules), LayerRoles(layer, newest_rules), space,
                         ObjectPlacer{level_, layers_, links_, warnings_, source, space}};
    const std::ptrdiff_t earlier_things = std::ssize(level_.things);
    if (layer.kind == LayerKind::tiles) add_tiles(context);
    if (layer.kind == LayerKind::objects) add_objects(context);
    if (layer.kind == LayerKind::image && placement.visible) add_image(context);
    if (context.shows_themed_terrain && placement.visible) themed_planes_.push_back(source.plane);

    // Players are drawn where the first spawn is in the stack of layers.
    past_players_ = past_players_ || context.roles.is_foreground();
    if (context.drawn.tiles.width > 0 || !context.drawn.sprites.empty())
      keep_art(placement, source, std::move(context.drawn));
    past_players_ = past_players_ || std::any_of(level_.things.begin() + earlier_things, level_.things.end(),
                                                 [](const Thing& t) { return t.kind == ThingKind::spawn; });
  }

  void keep_art(const Placement& placement, const Source& source, ArtLayer drawn) {
    // Pictures move with a lantern by way of a touchable layer, even an empty one.
    if (source.plane.link) layers_.any_layer_of(source);
    art_planes_.push_back(source.plane);
    drawn.scale = source.plane.scale;
    drawn.in_front = past_players_;
    std::ranges::transform(placement.tint, drawn.tint.begin(), [](double fraction) {
      return static_cast<std::uint8_t>(std::lround(fraction * 255));
    });
    level_.art.layers.push_back(std::move(drawn));
  }

  static void add_sprite(LayerContext& context, TileRef picture, const Quad& pixels, ThingId thing) {
    const Quad quad = context.space.quad(pixels);
    context.drawn.sprites.push_back({picture, quad.corner, quad.across, quad.up, thing});
  }

  void warn_of(const RoleMatch& match, auto&& newest_match) {
    const RoleMatch newest = map_.rules < newest_rules ? newest_match() : match;
    if (newest.role != match.role && !newest.cause.empty()) {
      warnings_.add(needs_rules_2(fmt::format("{}, which means {},", newest.cause, class_for(newest.role))));
    } else if (!match.warning.empty()) {
      warnings_.add(match.warning);
    }
  }

  TileInfo describe_tile(LayerContext& context, Gid gid) {
    const FoundTile tile = find_tile(map_, gid);
    TileInfo info{tile, context.roles.of_tile(tile), collision_bounds(tile)};
    warn_of(info.match, [&] { return context.newest_roles.of_tile(tile); });
    if (context.layer.placement.visible) info.picture = art_.tile_for(gid);
    if (!is_terrain(info.match.role)) return info;
    context.shows_themed_terrain = context.shows_themed_terrain || tile.tileset->is_themed;
    const auto is_slope = [](const Object& shape) { return has_slope(outline_of(shape)); };
    if (tile.details && std::ranges::any_of(tile.details->collision_shapes, is_slope)) {
      warnings_.add("there are no slopes here, so sloping tiles are whole blocks");
    }
    return info;
  }

  // A painted tile has no name of its own, so a switch or a lantern takes its layer's.
  void wire_tile(const MapLayer& layer, ThingId thing, Cell cell) {
    warnings_.move_to(fmt::format("{}: column {}, row {}", label_of(layer), cell.x, cell.y));
    wiring_.add(thing, {.name = layer.name});
    warnings_.move_to(label_of(layer));
  }

  void add_tile(LayerContext& context, const TileInfo& info, Gid gid, Cell place) {
    const TileBlock& block = context.layer.tiles;
    const Cell cell = block.corner + place;
    const Quad quad = quad_of(map_, info.tile, gid, cell);
    ThingId thing = no_thing;
    if (is_terrain(info.match.role)) {
      const Vec2 low = context.space.point(times(as_vec2(cell + Cell{0, 1}), map_.tile_size));
      thing = layers_.fill(layers_.layer_of(context.placer.source), {low, low + Vec2{1, 1}},
                           tile_of(info.match.role));
    } else if (info.match.role != Role::none) {
      thing = context.placer.place_thing(info.match, outline_of(info.hitbox, gid, context.space.quad(quad)));
      if (thing != no_thing && level_.things[thing].traits().min_rules > 1)
        wire_tile(context.layer, thing, cell);
    }
    if (info.picture == 0) return;
    if (thing != no_thing) return add_sprite(context, info.picture, quad, thing);
    if (context.drawn.tiles.width == 0) {
      context.drawn.tiles = Grid<TileRef>::sized(block.gids.width, block.gids.height);
      context.drawn.origin =
          context.space.point(times(as_vec2(block.corner + Cell{0, block.gids.height}), map_.tile_size));
    }
    context.drawn.tiles.set({place.x, block.gids.height - 1 - place.y}, info.picture);
  }

  void add_tiles(LayerContext& context) {
    const TileBlock& block = context.layer.tiles;
    std::unordered_map<Gid, TileInfo> info;
    Cell place;
    try {
      for (place.y = 0; place.y < block.gids.height; ++place.y) {
        for (place.x = 0; place.x < block.gids.width; ++place.x) {
          const Gid gid = block.gids.at(place);
          if (gid == 0) continue;
          const auto [entry, is_new] = info.try_emplace(gid);
          if (is_new) entry->second = describe_tile(context, gid);
          add_tile(context, entry->second, gid, place);
        }
      }
    } catch (const Error& error) {
      throw Error("column {}, row {}: {}", block.corner.x + place.x, block.corner.y + place.y, error.what());
    }
  }

  void add_object(LayerContext& context, const Object& object) {
    const FoundTile tile = object.gid != 0 ? find_tile(map_, object.gid) : FoundTile{};
    const RoleMatch match = context.roles.of_object(object, tile.details);
    if (links_.is_path(object) && (object.class_name.empty() || match.role == Role::none)) return;
    if (!links_.is_pin(object))
      warn_of(match, [&] { return context.newest_roles.of_object(object, tile.details); });
    if (object.gid == 0) {
      return wiring_.add(
          context.placer.place_object(object, match, context.space.outline(outline_of(object))), object);
    }
    const Quad quad = quad_of(object, tile);
    const bool uses_shapes = match.from_tile && !is_terrain(match.role);
    const Outline outline =
        uses_shapes ? outline_of(collision_bounds(tile), object.gid, quad) : quad.outline();
    const ThingId thing = context.placer.place_object(object, match, context.space.outline(outline));
    wiring_.add(thing, object);
    if (!object.visible || !context.layer.placement.visible) return;
    if (tile.tileset->is_themed && is_terrain(match.role)) context.shows_themed_terrain = true;
    if (const TileRef picture = art_.tile_for(object.gid)) {
      add_sprite(context, picture, quad, thing);
      sprite_order_.emplace_back(object.position.y, sprite_order_.size());
    }
  }

  void add_objects(LayerContext& context) {
    sprite_order_.clear();
    thing_names_.resize(level_.things.size());
    const std::string layer_label = label_of(context.layer);
    for (const Object& object : context.layer.objects) {
      const std::string label = place_of(map_, context.layer, object);
      warnings_.move_to(fmt::format("{}: {}", layer_label, label));
      within(label, [&] { add_object(context, object); });
      thing_names_.resize(level_.things.size(), clean_input(object.name, limits::title_characters));
    }
    if (!context.layer.draws_by_height) return;
    std::ranges::sort(sprite_order_);
    const std::vector<Sprite> sprites = context.drawn.sprites;
    for (std::size_t i = 0; i < sprites.size(); ++i)
      context.drawn.sprites[i] = sprites[sprite_order_[i].second];
  }

  void add_image(LayerContext& context) {
    const TileRef picture = art_.whole_image(context.layer.image);
    if (picture == 0) return;
    const Vec2 size = as_vec2(level_.art.tiles[picture - 1].pixels);
    add_sprite(context, picture, {{0, size.y}, {size.x, 0}, {0, -size.y}}, no_thing);
    context.drawn.repeat_x = context.layer.repeat_x;
    context.drawn.repeat_y = context.layer.repeat_y;
  }

  const Map& map_;
  Area ground_;
  Level level_;
  Warnings& warnings_;
  std::vector<std::string>& thing_names_;
  ObjectLinks links_;
  Wiring wiring_;
  LayerBuilder layers_;
  ArtBuilder art_;
  std::vector<Plane> art_planes_;  // one for each of the level's art layers
  std::vector<Plane> themed_planes_;
  std::vector<std::pair<double, std::size_t>> sprite_order_;  // each sprite's y in Tiled, and its index
  bool past_players_ = false;
};

}  // namespace

Level level_from(const Map& map, const Area& ground, SourceFiles& files, Warnings& warnings,
                 std::vector<std::string>& thing_names) {
  return LevelBuilder(map, ground, files, warnings, thing_names).build();
}

}  // namespace sidelong::tiled
