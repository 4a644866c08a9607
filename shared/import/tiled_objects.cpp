#include "shared/import/tiled_objects.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/import/words.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {
namespace {

constexpr double default_path_speed = 4;

Vec2 default_size(ThingKind kind) { return to_vec2(traits_of(kind).default_size); }

Area centred_at(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }

std::optional<double> number_property(const Object& object, const char* name, double min, double max) {
  const std::string_view text = property(object.properties, name);
  if (text.empty()) return std::nullopt;
  WordReader words(text, "");
  const std::optional<double> number = number_in(words.take());
  if (number && words.done() && *number >= min && *number <= max) return number;
  throw Error("its {} is {}; expected a number such as 2.5, from {} to {}, counted in cells", name,
              in_quotes(text), min, max);
}

bool is_rectangle(const Outline& outline) { return outline.size() == 4 && !has_slope(outline); }

}  // namespace

Tile tile_of(Role role) {
  if (role == Role::solid) return Tile::solid;
  return role == Role::platform ? Tile::platform : Tile::bridge;
}

ThingId ObjectPlacer::place_thing(const RoleMatch& match, const Outline& outline) const {
  const std::optional<ThingKind> kind = kind_of(match.role);
  if (!kind) return no_thing;
  Area area = area_around(outline);
  const Vec2 standard_size = default_size(*kind);
  if (area.size() == Vec2{}) area = centred_at(area.centre(), standard_size);
  // Other games' maps give an enemy's whole patrol range as its rectangle.
  if (*kind == ThingKind::enemy && !match.is_ours && area.size().x > 2 * area.size().y) {
    area = centred_at({area.centre().x, area.low.y + standard_size.y / 2}, standard_size);
  }
  if (traits_of(*kind).is_round) {
    const double diameter = std::min(area.size().x, area.size().y);
    area = centred_at(area.centre(), {diameter, diameter});
  }
  return layers.add_thing(source, *kind, area);
}

ThingId ObjectPlacer::place_terrain(const Object& object, Tile tile, const Outline& outline) const {
  if (object.shape == Shape::polyline) {
    for (std::size_t i = 1; i < outline.size(); ++i) {
      Area area = area_around(std::span(outline).subspan(i - 1, 2));
      if (area.size().y > 0.25) {
        warnings.add("only the level parts of a line are ground; its slopes and walls are left out");
      } else if (area.size().x > 0) {
        area.low.y = area.high.y - 1;
        layers.fill_rectangle(source, area, tile);
      }
    }
    return no_thing;
  }
  if (is_rectangle(outline)) {
    const Area area = area_around(outline);
    if (area.size() != Vec2{}) return layers.fill_rectangle(source, area, tile);
    return layers.fill(layers.layer_of(source), centred_at(area.low, {1, 1}), tile);
  }
  if (has_slope(outline)) warnings.add("there are no slopes here, so its slopes become steps");
  return layers.fill_polygon(source, outline, tile);
}

ThingId ObjectPlacer::place_mover(const Object& object, ThingKind kind, Outline path) const {
  if (object.shape == Shape::polygon) path.push_back(path.front());
  if (path.size() > limits::path_points) {
    throw Error("its path has {} points, over the limit of {}", path.size(), limits::path_points);
  }
  const std::optional<double> speed = number_property(object, "speed", 0, 120);
  if (!speed) warnings.add(fmt::format("it has no speed, so it moves {} cells a second", default_path_speed));
  const std::optional<double> side = number_property(object, "size", 0.25, 64);
  const FixedVec start = checked_fixed_vec(path.front());
  std::vector<FixedVec> offsets(path.size());
  std::ranges::transform(path, offsets.begin(), [&](Vec2 point) { return checked_fixed_vec(point) - start; });
  return layers.add_thing(source, kind,
                          centred_at(path.front(), side ? Vec2{*side, *side} : default_size(kind)),
                          travel_along(offsets, Fixed::nearest(speed.value_or(default_path_speed))));
}

void ObjectPlacer::place_sign(const Object& object, const Outline& outline) const {
  if (source.scale != Vec2{1, 1}) return warnings.add("signs are shown only on layers whose parallax is 1");
  const std::string_view text = object.text.empty() ? property(object.properties, "text") : object.text;
  const std::string shown = display_text("the sign", text, limits::sign_characters, warnings);
  if (shown.empty()) return warnings.add("the sign has no text; give it a property called text");
  level.signs.push_back({checked_fixed_vec(area_around(outline).centre()), shown});
}

ThingId ObjectPlacer::place_object(const Object& object, const RoleMatch& match,
                                   const Outline& outline) const {
  if (is_terrain(match.role)) return place_terrain(object, tile_of(match.role), outline);
  if (match.role == Role::sign) place_sign(object, outline);
  if (!kind_of(match.role)) return no_thing;

  const bool cuts = match.role == Role::hazard || match.role == Role::saw;
  const bool has_speed = object.properties.contains("speed");
  const bool is_path = object.shape == Shape::polyline || (object.shape == Shape::polygon && has_speed);
  if (is_path && (cuts || match.role == Role::enemy)) {
    return place_mover(object, cuts ? ThingKind::saw : ThingKind::enemy, outline);
  }
  if (has_speed && match.is_ours)
    warnings.add("only a hazard or enemy drawn as a polyline moves by its speed");
  if (object.shape == Shape::ellipse) {
    const Vec2 size = area_around(outline).size();
    const bool is_round = std::abs(size.x - size.y) < 0.1;
    return place_thing(cuts && is_round ? RoleMatch{Role::saw} : match, outline);
  }
  if (!is_rectangle(outline)) warnings.add("it is touched by the upright rectangle around its shape");
  return place_thing(match, outline);
}

}  // namespace sidelong::tiled
