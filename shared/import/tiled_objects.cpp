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

void check_path_length(const Outline& path) {
  if (path.size() <= limits::path_points) return;
  throw Error("its path has {} points, over the limit of {}", path.size(), limits::path_points);
}

bool is_rectangle(const Outline& outline) { return outline.size() == 4 && !has_slope(outline); }

}  // namespace

Tile tile_of(Role role) {
  if (role == Role::solid) return Tile::solid;
  return role == Role::platform ? Tile::platform : Tile::bridge;
}

ThingId ObjectPlacer::place_thing(const RoleMatch& match, const Outline& outline, Motion motion) const {
  const std::optional<ThingKind> kind = kind_of(match.role);
  if (!kind) return no_thing;
  if (kind == ThingKind::door)
    throw Error("a door needs a switch and a path, so place its tile as an object");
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
  return layers.add_thing(source, *kind, area, std::move(motion));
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

Motion ObjectPlacer::travel(const Object& object, const Outline& path) const {
  const std::optional<double> speed = number_property(object.properties, "speed", 0, 120);
  if (!speed) warnings.add(fmt::format("it has no speed, so it moves {} cells a second", default_path_speed));
  const FixedVec start = checked_fixed_vec(path.front());
  std::vector<FixedVec> offsets(path.size());
  std::ranges::transform(path, offsets.begin(), [&](Vec2 point) { return checked_fixed_vec(point) - start; });
  return travel_along(offsets, Fixed::nearest(speed.value_or(default_path_speed)));
}

// Places a saw or an enemy that is drawn as its own path.
ThingId ObjectPlacer::place_on_line(const Object& object, ThingKind kind, Outline path) const {
  if (object.shape == Shape::polygon) path.push_back(path.front());
  check_path_length(path);
  const std::optional<double> side = number_property(object.properties, "size", 0.25, 64);
  return layers.add_thing(source, kind,
                          centred_at(path.front(), side ? Vec2{*side, *side} : default_size(kind)),
                          travel(object, path));
}

// Returns the motion along the object that `object` names as its path. Only that one's shape counts.
Motion ObjectPlacer::follow_path(const Object& object, bool can_loop) const {
  const Object& line = *links.target(object.properties, "path").object;
  if (line.points.empty()) throw Error("its path is {}, which is no polyline or polygon", label_of(line));
  Outline path = outline_of(line);
  check_path_length(path);
  const Vec2 start = path.front();
  for (Vec2& point : path) point = space.direction(point - start);
  path.erase(std::unique(path.begin(), path.end()), path.end());
  if (path.size() < 2) throw Error("its path is {}, which has no length", label_of(line));
  if (line.shape == Shape::polygon && can_loop) {
    if (path.back() != path.front()) path.push_back(path.front());
  } else {
    const Outline out = path;
    path.insert(path.end(), out.rbegin() + 1, out.rend());
  }
  Motion motion = travel(object, path);
  if (motion.stops.empty()) warnings.add("its speed is 0, so it never moves");
  return motion;
}

ThingId ObjectPlacer::place_mover(const Object& object, ThingKind kind, const Outline& outline) const {
  if (kind == ThingKind::door && !is_set(object.properties, "switch")) {
    throw Error("the door has no switch; set its property switch to the name of a plate or a lever");
  }
  if (!is_set(object.properties, "path")) {
    throw Error("the door has no path; draw a polyline, and pick it in the door's object property path");
  }
  Area area = area_around(outline);
  if (area.size() == Vec2{}) area = centred_at(area.low, {1, 1});
  if (kind == ThingKind::moving_platform) area.low.y = area.high.y - 1;  // only its top can be touched
  const Vec2 size{std::max(1.0, std::round(area.size().x)), std::max(1.0, std::round(area.size().y))};
  if (!is_rectangle(outline)) warnings.add("it moves as the upright rectangle around its shape");
  if (length(size - area.size()) > 0.08) warnings.add("its size is no whole number of cells, and is rounded");
  if (std::max(size.x, size.y) > limits::mover_side) {
    throw Error("its {} x {} cells are over the limit of {} each way for a moving platform or door", size.x,
                size.y, limits::mover_side);
  }
  const Vec2 low = to_vec2(checked_fixed_vec({area.low.x, area.high.y - size.y}));
  return layers.add_thing(source, kind, {low, low + size}, follow_path(object, kind != ThingKind::door));
}

// Returns whether the object follows a path, and warns if it only tries to.
bool ObjectPlacer::has_path(const Object& object, const RoleMatch& match) const {
  const Role role = match.role;
  const bool is_block = role == Role::solid || role == Role::platform;
  const bool can_move = is_block || role == Role::door || role == Role::saw || role == Role::enemy ||
                        (role == Role::hazard && object.is_rounded());
  if (!is_set(object.properties, "path")) {
    if (is_block && (wants_to_move(object.properties) || match.wants_to_move))
      warnings.add(how_to_move(level.rules, ""));
    return false;
  }
  if (level.rules < 2) {
    if (can_move) warnings.add(needs_rules_2("its property path"));
    return false;
  }
  if (!can_move) warnings.add("it stays still: only a solid, platform, door, saw or enemy follows a path");
  return can_move;
}

void ObjectPlacer::place_sign(const Object& object, const Outline& outline) const {
  if (!source.plane.is_ground())
    return warnings.add("signs are shown only on layers whose parallax is 1, with no lantern or depth");
  const std::string_view text = object.text.empty() ? property(object.properties, "text") : object.text;
  const std::string shown = display_text("the sign", text, limits::sign_characters, warnings);
  if (shown.empty()) return warnings.add("the sign has no text; give it a property called text");
  level.signs.push_back({checked_fixed_vec(area_around(outline).centre()), shown});
  if (!is_set(object.properties, "after_failures")) return;
  if (level.rules < 2) return warnings.add(needs_rules_2("its property after_failures"));
  const double failures = *number_property(object.properties, "after_failures", 0, UINT8_MAX);
  level.signs.back().after_failures = static_cast<std::uint8_t>(std::ceil(failures));
}

ThingId ObjectPlacer::place_object(const Object& object, const RoleMatch& match,
                                   const Outline& outline) const {
  if (match.role == Role::none) return no_thing;
  const bool follows_path = has_path(object, match);
  if (match.role == Role::door) return place_mover(object, ThingKind::door, outline);
  if (follows_path && is_terrain(match.role)) {
    return place_mover(
        object, match.role == Role::solid ? ThingKind::moving_solid : ThingKind::moving_platform, outline);
  }
  if (follows_path) {
    return place_thing(match.role == Role::hazard ? RoleMatch{Role::saw} : match, outline,
                       follow_path(object, true));
  }
  if (is_terrain(match.role)) return place_terrain(object, tile_of(match.role), outline);
  if (match.role == Role::sign) place_sign(object, outline);
  if (!kind_of(match.role)) return no_thing;

  const bool cuts = match.role == Role::hazard || match.role == Role::saw;
  const bool has_speed = object.properties.contains("speed");
  const bool is_path = object.shape == Shape::polyline || (object.shape == Shape::polygon && has_speed);
  if (is_path && (cuts || match.role == Role::enemy)) {
    return place_on_line(object, cuts ? ThingKind::saw : ThingKind::enemy, outline);
  }
  if (has_speed && match.is_ours && !object.properties.at("speed").is_default)
    warnings.add("only a hazard or enemy drawn as a polyline moves by its speed");
  if (object.is_rounded()) {
    const Vec2 size = area_around(outline).size();
    const bool is_round = std::abs(size.x - size.y) < 0.1;
    if (match.role == Role::hazard && !is_round)
      warnings.add("only a circle is touched as a round shape, so its corners hurt too");
    return place_thing(cuts && is_round ? RoleMatch{Role::saw} : match, outline);
  }
  if (!is_rectangle(outline)) warnings.add("it is touched by the upright rectangle around its shape");
  return place_thing(match, outline);
}

}  // namespace sidelong::tiled
