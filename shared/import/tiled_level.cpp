#include "shared/import/tiled_level.hpp"

#include <algorithm>

#include "shared/import/tiled_checks.hpp"
#include "shared/import/tiled_contents.hpp"
#include "shared/import/tiled_settings.hpp"

namespace sidelong::tiled {
namespace {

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
    warnings_.move_to("");
    read_settings(map_, level_, warnings_);
    warn_of_parallax_origin(map_, warnings_);
    for (const MapLayer& layer : map_.layers) add_layer(layer);
    layers_.finish();
    warnings_.move_to("");
    warn_of_missing_ground(map_, ground_, level_, warnings_);
    link_art(level_, art_planes_, themed_planes_);
    wiring_.finish();
    if (!level_.art.layers.empty()) level_.art.background_rgb = map_.background_rgb;
    return std::move(level_);
  }

 private:
  void warn_of_properties(const MapLayer& layer, const Plane& plane) {
    for (const std::string_view name : plane_properties) {
      if (map_.rules < 2 && is_set(layer.properties, name))
        warnings_.add(needs_rules_2(fmt::format("its property {}", name)));
    }
    if (map_.rules >= 2 && !plane.pin_at && is_set(layer.properties, "pin_at")) {
      warnings_.add("its pin_at does nothing while depth_x and depth_y are 1");
    }
    if (!layer.unread.empty()) warnings_.add(needs_rules_2(layer.unread));
    if (wants_to_move(layer.properties) && is_terrain(LayerRoles(layer, map_.rules).own_role())) {
      warnings_.add(how_to_move(map_.rules, "draw each platform as an object, "));
    }
  }

  void add_layer(const MapLayer& layer) {
    const std::string place = place_of(map_, layer);
    warnings_.move_to(place);
    const Plane plane = within(place, [&] { return plane_of(map_, ground_, layer, links_, wiring_); });
    warnings_.move_to(label_of(layer));
    warn_of_properties(layer, plane);
    within(label_of(layer), [&] { add_on_plane(layer, plane); });
  }

  void add_on_plane(const MapLayer& layer, const Plane& plane) {
    const LayerSpace space(map_, ground_, layer.placement, plane.shift());
    const Source source{layer.name, plane, space.point({})};
    const std::ptrdiff_t earlier_things = std::ssize(level_.things);
    LayerPictures pictures = add_contents(
        {map_, level_, warnings_, links_, wiring_, layers_, art_, thing_names_}, layer, source, space);
    if (pictures.has_themed_terrain) themed_planes_.push_back(plane);

    // Players are drawn where the first spawn is in the stack of layers.
    past_players_ = past_players_ || LayerRoles(layer, map_.rules).is_foreground();
    if (pictures.drawn.tiles.width > 0 || !pictures.drawn.sprites.empty())
      keep_art(layer.placement, source, std::move(pictures.drawn));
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
  bool past_players_ = false;
};

}  // namespace

Level level_from(const Map& map, const Area& ground, SourceFiles& files, Warnings& warnings,
                 std::vector<std::string>& thing_names) {
  return LevelBuilder(map, ground, files, warnings, thing_names).build();
}

}  // namespace sidelong::tiled
