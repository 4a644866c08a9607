#include "shared/import/tiled_level.hpp"

#include <algorithm>
#include <unordered_map>

#include "shared/base/text.hpp"
#include "shared/import/tiled_art.hpp"
#include "shared/import/tiled_objects.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"
#include "shared/sim/mode.hpp"

namespace sidelong::tiled {
namespace {

void read_map_properties(const Map& map, Level& level, Warnings& warnings) {
  level.title =
      shown_text("the title", property(map.properties, "title"), limits::title_characters, warnings);
  level.theme = lower_case(clean_text(property(map.properties, "theme"), limits::title_characters));
  if (!level.theme.empty() && level.theme != "dusk" && level.theme != "meadow" && level.theme != "night") {
    warnings.add(fmt::format("there is no theme {}; use dusk, meadow or night", in_quotes(level.theme)));
  }
  for (WordReader words(property(map.properties, "modes"), ",;"); !words.done(); words.take()) {
    std::string name = lower_case(words.word());
    std::erase(name, '-');
    const std::optional<ModeId> mode = mode_named(name);
    if (!mode)
      warnings.add(fmt::format("there is no mode {}; use coop, race or rush", in_quotes(words.word())));
    if (mode && std::ranges::count(level.modes, *mode) == 0) level.modes.push_back(*mode);
  }
}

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
struct KnownTile {
  FoundTile tile;
  Meaning meaning;
  Area touched;
  TileRef picture = 0;
};

class LevelBuilder {
 public:
  LevelBuilder(const Map& map, const Area& ground, SourceFiles& files)
      : map_(map),
        ground_(ground),
        layers_(level_, cell_of(to_fixed_vec(ground_.size())), warnings_),
        art_(map, level_.art, files, warnings_) {}

  Level build(std::vector<std::string>& warnings) {
    read_map_properties(map_, level_, warnings_);
    for (const MapLayer& layer : map_.layers) within(label_of(layer), [&] { add_layer(layer); });
    layers_.finish();
    warnings_.move_to("");
    if (has_nothing_to_stand_on(level_)) {
      warnings_.add("nothing in it is solid; to make a layer's tiles the ground, name the layer \"solid\"");
    }
    link_art(level_, themed_scales_);
    if (!level_.art.layers.empty()) level_.art.background_rgb = map_.background_rgb;
    warnings = warnings_.lines();
    return std::move(level_);
  }

 private:
  // The state of one of the map's layers while it is being added.
  struct Work {
    const MapLayer& layer;
    LayerRoles roles;
    LayerSpace space;
    Placer placer;
    ArtLayer drawn;
    bool shows_themed_terrain = false;
  };

  void add_layer(const MapLayer& layer) {
    const Placement& placement = layer.placement;
    const LayerSpace space(map_, ground_, placement);
    Work work{layer, LayerRoles(layer), space,
              Placer{level_, layers_, warnings_, {layer.name, placement.parallax, space.point({})}}};
    warnings_.move_to(label_of(layer));
    const std::ptrdiff_t earlier_things = std::ssize(level_.things);
    if (layer.kind == LayerKind::tiles) add_tiles(work);
    if (layer.kind == LayerKind::objects) add_objects(work);
    if (layer.kind == LayerKind::image && placement.visible) add_image(work);
    if (work.shows_themed_terrain && placement.visible) themed_scales_.push_back(placement.parallax);

    // Players are drawn where the first spawn is in the stack of layers.
    past_players_ = past_players_ || work.roles.is_foreground();
    if (work.drawn.tiles.width > 0 || !work.drawn.sprites.empty()) keep_art(placement, std::move(work.drawn));
    past_players_ = past_players_ || std::any_of(level_.things.begin() + earlier_things, level_.things.end(),
                                                 [](const Thing& t) { return t.kind == ThingKind::spawn; });
  }

  void keep_art(const Placement& placement, ArtLayer drawn) {
    drawn.scale = placement.parallax;
    drawn.in_front = past_players_;
    std::ranges::transform(placement.tint, drawn.tint.begin(), [](double fraction) {
      return static_cast<std::uint8_t>(std::lround(fraction * 255));
    });
    level_.art.layers.push_back(std::move(drawn));
  }

  static void add_sprite(Work& work, TileRef picture, const Quad& pixels, ThingId thing) {
    const Quad quad = work.space.quad(pixels);
    work.drawn.sprites.push_back({picture, quad.corner, quad.across, quad.up, thing});
  }

  KnownTile get_to_know(Work& work, Gid gid) {
    const FoundTile tile = find_tile(map_, gid);
    KnownTile known{tile, work.roles.of_tile(tile), touched_part(tile)};
    if (!known.meaning.warning.empty()) warnings_.add(known.meaning.warning);
    if (work.layer.placement.visible) known.picture = art_.tile_for(gid);
    if (!is_terrain(known.meaning.role)) return known;
    work.shows_themed_terrain = work.shows_themed_terrain || tile.tileset->is_themed;
    const auto is_slope = [](const Object& shape) { return has_slope(outline_of(shape)); };
    if (tile.details && std::ranges::any_of(tile.details->collision_shapes, is_slope)) {
      warnings_.add("there are no slopes here, so sloping tiles are whole blocks");
    }
    return known;
  }

  void add_tile(Work& work, const KnownTile& known, Gid gid, Cell place) {
    const TileBlock& block = work.layer.tiles;
    const Cell cell = block.corner + place;
    const Quad quad = quad_of(map_, known.tile, gid, cell);
    ThingId thing = no_thing;
    if (is_terrain(known.meaning.role)) {
      const Vec2 low = work.space.point(times(as_vec2(cell + Cell{0, 1}), map_.tile_size));
      thing = layers_.fill(layers_.layer_of(work.placer.source), {low, low + Vec2{1, 1}},
                           tile_of(known.meaning.role));
    } else if (known.meaning.role != Role::none) {
      thing = work.placer.place_thing(known.meaning, outline_of(known.touched, gid, work.space.quad(quad)));
    }
    if (known.picture == 0) return;
    if (thing != no_thing) return add_sprite(work, known.picture, quad, thing);
    if (work.drawn.tiles.width == 0) {
      work.drawn.tiles = Grid<TileRef>::sized(block.gids.width, block.gids.height);
      work.drawn.origin =
          work.space.point(times(as_vec2(block.corner + Cell{0, block.gids.height}), map_.tile_size));
    }
    work.drawn.tiles.set({place.x, block.gids.height - 1 - place.y}, known.picture);
  }

  void add_tiles(Work& work) {
    const TileBlock& block = work.layer.tiles;
    std::unordered_map<Gid, KnownTile> known;
    Cell place;
    try {
      for (place.y = 0; place.y < block.gids.height; ++place.y) {
        for (place.x = 0; place.x < block.gids.width; ++place.x) {
          const Gid gid = block.gids.at(place);
          if (gid == 0) continue;
          const auto [entry, is_new] = known.try_emplace(gid);
          if (is_new) entry->second = get_to_know(work, gid);
          add_tile(work, entry->second, gid, place);
        }
      }
    } catch (const Error& error) {
      throw Error("column {}, row {}: {}", block.corner.x + place.x, block.corner.y + place.y, error.what());
    }
  }

  void add_object(Work& work, const Object& object) {
    const FoundTile tile = object.gid != 0 ? find_tile(map_, object.gid) : FoundTile{};
    const Meaning meaning = work.roles.of_object(object, tile.details);
    if (!meaning.warning.empty()) warnings_.add(meaning.warning);
    if (object.gid == 0) {
      work.placer.place_object(object, meaning, work.space.outline(outline_of(object)));
      return;
    }
    const Quad quad = quad_of(object, tile);
    const bool uses_shapes = meaning.from_tile && !is_terrain(meaning.role);
    const Outline outline = uses_shapes ? outline_of(touched_part(tile), object.gid, quad) : quad.outline();
    const ThingId thing = work.placer.place_object(object, meaning, work.space.outline(outline));
    if (!object.visible || !work.layer.placement.visible) return;
    if (tile.tileset->is_themed && is_terrain(meaning.role)) work.shows_themed_terrain = true;
    if (const TileRef picture = art_.tile_for(object.gid)) {
      add_sprite(work, picture, quad, thing);
      sprite_order_.emplace_back(object.position.y, sprite_order_.size());
    }
  }

  void add_objects(Work& work) {
    sprite_order_.clear();
    const std::string layer_label = label_of(work.layer);
    for (const Object& object : work.layer.objects) {
      const std::string label = label_of(object);
      warnings_.move_to(fmt::format("{}: {}", layer_label, label));
      within(label, [&] { add_object(work, object); });
    }
    if (!work.layer.draws_by_height) return;
    std::ranges::sort(sprite_order_);
    const std::vector<Sprite> sprites = work.drawn.sprites;
    for (std::size_t i = 0; i < sprites.size(); ++i) work.drawn.sprites[i] = sprites[sprite_order_[i].second];
  }

  void add_image(Work& work) {
    const TileRef picture = art_.whole_image(work.layer.image);
    if (picture == 0) return;
    const Vec2 size = as_vec2(level_.art.tiles[picture - 1].pixels);
    add_sprite(work, picture, {{0, size.y}, {size.x, 0}, {0, -size.y}}, no_thing);
    work.drawn.repeat_x = work.layer.repeat_x;
    work.drawn.repeat_y = work.layer.repeat_y;
  }

  const Map& map_;
  Area ground_;
  Level level_;
  Warnings warnings_;
  LayerBuilder layers_;
  ArtBuilder art_;
  std::vector<Vec2> themed_scales_;
  std::vector<std::pair<double, std::size_t>> sprite_order_;  // each sprite's y in Tiled, and its index
  bool past_players_ = false;
};

}  // namespace

Level level_from(const Map& map, const Area& ground, SourceFiles& files, std::vector<std::string>& warnings) {
  return LevelBuilder(map, ground, files).build(warnings);
}

}  // namespace sidelong::tiled
