#include "shared/import/tiled_plane.hpp"

#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

// Scenery may be at any depth; a layer with something to touch has narrower limits.
constexpr double max_scenery_depth = 16;

Vec2 depth_in(const Properties& properties) {
  const auto read = [&](const char* name) {
    return number_property(properties, name, -max_scenery_depth, max_scenery_depth).value_or(1);
  };
  // Rounded as the simulation has it, so that the layer lands exactly where it is painted.
  return to_vec2(to_fixed_vec({read("depth_x"), read("depth_y")}));
}

FixedVec follow_in(const Properties& properties) {
  const auto read = [&](const char* name) {
    return number_property(properties, name, limits::min_follow.to_double(), limits::max_follow.to_double());
  };
  return to_fixed_vec({read("follow_x").value_or(0.5), read("follow_y").value_or(0)});
}

FixedVec centre_of_pin(const Map& map, const Area& ground, const FoundObject& pin) {
  if (pin.layer->placement.parallax != Vec2{1, 1}) {
    throw Error(
        "its pin_at is {}, which is on a layer with parallax; move that to a layer whose parallax is 1",
        label_of(*pin.object));
  }
  const Vec2 pixels = area_around(drawn_outline(map, *pin.object)).centre();
  return checked_fixed_vec(LayerSpace(map, ground, pin.layer->placement).point(pixels));
}

}  // namespace

bool Plane::is_tied_like(const Layer& layer) const {
  if (pin_at != layer.pin_at || link.has_value() != layer.link.has_value()) return false;
  return !link || (link->lantern == layer.link->lantern && link->follow == layer.link->follow);
}

Plane plane_of(const Map& map, const Area& ground, const MapLayer& layer, const ObjectLinks& links,
               Wiring& wiring) {
  if (map.rules < 2) return {layer.placement.parallax};
  const Properties& properties = layer.properties;
  const Vec2 depth = depth_in(properties);
  const bool has_lantern = is_set(properties, "lantern");
  if (!has_lantern && (is_set(properties, "follow_x") || is_set(properties, "follow_y"))) {
    throw Error(
        "it has follow_x or follow_y, but names no lantern; set its property lantern to a lantern's name");
  }
  if (!has_lantern && depth == Vec2{1, 1}) return {layer.placement.parallax};
  if (layer.placement.parallax != Vec2{1, 1}) {
    throw Error("it has both {} and a parallax factor; set Tiled's parallax back to 1",
                has_lantern ? "a lantern" : "depth_x or depth_y");
  }
  if (has_lantern) {
    if (depth != Vec2{1, 1}) throw Error("it has both a lantern and depth_x or depth_y; remove one of them");
    return {.link = LanternLink{wiring.follow_lantern(layer), follow_in(properties)}};
  }
  if (!is_set(properties, "pin_at")) {
    throw Error(
        "it has depth_x or depth_y, but no pin_at; put an object where the player pins, and name it in "
        "pin_at");
  }
  return {.scale = depth, .pin_at = centre_of_pin(map, ground, links.target(properties, "pin_at"))};
}

bool is_on_ground(const Map& map, const MapLayer& layer) {
  if (layer.placement.parallax != Vec2{1, 1}) return false;
  return map.rules < 2 || (!is_set(layer.properties, "lantern") && depth_in(layer.properties) == Vec2{1, 1});
}

}  // namespace sidelong::tiled
