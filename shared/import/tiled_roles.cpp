#include "shared/import/tiled_roles.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "shared/import/words.hpp"

namespace sidelong::tiled {
namespace {

struct RoleWords {
  Role role = Role::none;
  std::string_view ours;
  std::string_view others;
  std::string_view newer_others;  // from rules 2
};

// docs/making-levels.md has this table too. Where properties disagree, the earlier row wins.
constexpr std::array<RoleWords, 17> role_words{{
    {Role::hazard, "hazard", "spike isspike lava killzone deathzone playerdeathzone"},
    {Role::saw, "saw", ""},
    {Role::enemy, "enemy", "slime fly blob chicken", "monster"},
    {Role::coin, "coin", "fruit gem", "treasure"},
    {Role::spring, "spring", "trampoline"},
    {Role::checkpoint, "checkpoint", ""},
    {Role::goal, "goal", "exit finish", "flag"},
    {Role::spawn, "spawn", "player hero start spawnpoint playerspawn playerstart mainplayer"},
    {Role::bridge, "bridge", ""},
    {Role::platform, "platform", "oneway", "movingplatform"},
    {Role::solid, "solid", "collision collider collide wall floor bound", "ground terrain"},
    {Role::door, "door"},
    {Role::plate, "plate"},
    {Role::lever, "lever"},
    {Role::lantern, "lantern"},
    {Role::sign, "sign", ""},
    {Role::unsupported, "", "ladder slope movingplatform water"},
}};

constexpr Role role_of(ThingKind kind) {
  const auto row = std::ranges::find(role_words, traits_of(kind).name, &RoleWords::ours);
  return row == role_words.end() ? Role::none : row->role;
}
static_assert(std::ranges::count(all_thing_kinds, Role::none, role_of) == 0,
              "every kind of thing needs a role");

// These roles are new in rules 2, and need a name or properties.
constexpr bool is_wired(Role role) { return role >= Role::door && role <= Role::lantern; }

bool lists(std::string_view list, std::string_view word) {
  WordReader words(list, "");
  while (!words.done() && words.word() != word) words.take();
  return !words.done();
}

// Normalises a name for matching: "Coins 2" and "CoinEntity" both give "coin".
std::string plain_word(std::string_view name) {
  std::string word = lower_case(name);
  std::erase_if(word, [](unsigned char letter) { return letter < 'a'; });
  if (word.ends_with("entity")) word.resize(word.size() - std::string_view("entity").size());
  if (word.ends_with("ies")) word.replace(word.size() - 3, 3, "y");
  if (word.ends_with('s')) word.pop_back();
  return word;
}

std::string has_no_meaning(std::string_view what, std::string_view name) {
  return fmt::format("{} {} has no meaning here", what, in_quotes(name));
}

RoleMatch first_of(std::initializer_list<RoleMatch> matches) {
  const auto found = std::ranges::find_if(matches, [](const RoleMatch& m) { return m.role != Role::none; });
  return found == matches.end() ? RoleMatch{} : *found;
}

}  // namespace

std::optional<ThingKind> kind_of(Role role) {
  const auto kind = std::ranges::find(all_thing_kinds, role, role_of);
  return kind == all_thing_kinds.end() || is_terrain(role) ? std::nullopt : std::optional(*kind);
}

std::string_view class_for(Role role) { return std::ranges::find(role_words, role, &RoleWords::role)->ours; }

Role role_named(std::string_view word) {
  const std::string plain = plain_word(word);
  const auto row = std::ranges::find_if(role_words, [&](const RoleWords& words) {
    return lists(words.ours, plain) || lists(words.others, plain) || lists(words.newer_others, plain);
  });
  return row == role_words.end() ? Role::none : row->role;
}

bool wants_to_move(const Properties& properties) {
  return std::ranges::any_of(properties, [](const auto& entry) {
    const std::string& text = entry.second.text;
    return !entry.second.is_default && !text.empty() && text != "0" && text != "false" &&
           lists("path speed speedx speedy velocity velocityx velocityy changex changey movespeed moving",
                 plain_word(entry.first));
  });
}

std::string how_to_move(int rules, std::string_view first_step) {
  return fmt::format(
      "it stays still; to make it move, {}{}draw a polyline, pick it in an object property called path, and "
      "set a speed",
      rules < 2 ? "give the map the property rules = 2, " : "", first_step);
}

std::string means_under_rules_2(const RoleMatch& match) {
  if (match.wants_to_move)
    return fmt::format("{} has no meaning under rules 1: {}", match.cause, how_to_move(1, ""));
  if (match.role == Role::none) return needs_rules_2(match.cause);
  return needs_rules_2(fmt::format("{}, which means {},", match.cause, class_for(match.role)));
}

LayerRoles::LayerRoles(const MapLayer& layer, int rules) : rules_(rules) {
  const std::string name = plain_word(layer.name);
  is_foreground_ = name.starts_with("foreground") || name == "front" || name == "frontlayer";
  is_scenery_ = is_foreground_ || name.starts_with("background") || name.starts_with("deco");
  takes_conventions_ = layer.placement.parallax == Vec2{1, 1} && !is_scenery_;

  RoleMatch by_name = of_word(layer.name);
  // Other games keep all their ground in a layer called "Platforms", and anything near the player in
  // "Player".
  if (takes_conventions_ && lower_case(layer.name) == "platforms") by_name = {Role::solid};
  if (by_name.role == Role::spawn && !by_name.is_ours) by_name = {};
  if (by_name.role == Role::sign && layer.kind == LayerKind::tiles) by_name = {};
  // A layer called "doors" or "lantern" is more often pictures of them, or what the lantern moves.
  if (is_wired(by_name.role) && (layer.kind == LayerKind::tiles || layer.properties.contains("lantern")))
    by_name = {};
  own_ = first_of({of_word(layer.class_name), of_properties(layer.properties), by_name});
}

RoleMatch LayerRoles::of_word(std::string_view word) const {
  constexpr std::size_t max_known_words = 256;
  if (word.empty()) return {};
  if (const auto known = known_words_.find(word); known != known_words_.end()) return known->second;
  if (known_words_.size() == max_known_words) known_words_.clear();
  return known_words_[std::string(word)] = look_up(word);
}

RoleMatch LayerRoles::look_up(std::string_view word) const {
  const std::string plain = plain_word(word);
  for (const RoleWords& row : role_words) {
    if (rules_ < 2 && is_wired(row.role)) continue;
    const bool is_ours = !plain.empty() && plain == row.ours;
    const bool is_others = lists(row.others, plain) || (rules_ >= 2 && lists(row.newer_others, plain));
    if (!is_ours && !(takes_conventions_ && is_others)) continue;
    if (row.role != Role::unsupported)
      return {.role = row.role,
              .is_ours = is_ours,
              .wants_to_move = plain == "movingplatform",
              .cause = "the word " + in_quotes(word)};
    return {.role = row.role, .warning = has_no_meaning("the word", word)};
  }
  return {};
}

RoleMatch LayerRoles::of_properties(const Properties& properties) const {
  if (!takes_conventions_) return {};
  const auto rank = [](Role role) { return std::ranges::find(role_words, role, &RoleWords::role); };
  RoleMatch best{lower_case(property(properties, "bodytype")) == "static" ? Role::solid : Role::none};
  for (const auto& [name, value] : properties) {
    if (lower_case(value.text) != "true") continue;
    RoleMatch found = of_word(name);
    if (!is_wired(found.role) && rank(found.role) < rank(best.role)) best = std::move(found);
  }
  best.is_ours = false;
  return best;
}

RoleMatch LayerRoles::of_details(const TileDetails& tile) const {
  RoleMatch match = first_of({of_word(tile.class_name), of_properties(tile.properties)});
  match.from_tile = true;
  return match;
}

// Returns the lack of a role if, under rules 2, a property for it is false.
std::optional<RoleMatch> LayerRoles::denial_of(Role role, const Properties& properties) const {
  if (rules_ < 2 || role == Role::none) return std::nullopt;
  for (const auto& [name, value] : properties) {
    if (lower_case(value.text) == "false" && role_named(name) == role) {
      return RoleMatch{.cause = fmt::format("that the property {} is false", in_quotes(name))};
    }
  }
  return std::nullopt;
}

RoleMatch LayerRoles::of_tile(const FoundTile& tile) const {
  if (!tile.details) return own_;
  RoleMatch match = of_details(*tile.details);
  // A layer called "solid" is a binary map, unless a tile has one of our classes.
  if (match.role == Role::none || (!match.is_ours && own_.is_ours)) {
    match = own_;
    if (match.role == Role::none && takes_conventions_ && !tile.details->collision_shapes.empty())
      match.role = Role::solid;
    if (!match.is_ours) match = denial_of(match.role, tile.details->properties).value_or(match);
    match.needs_shapes = true;
  }
  if (!tile.details->class_name.empty() && of_word(tile.details->class_name).role == Role::none &&
      (rules_ < 2 || match.needs_shapes)) {
    match.warning = has_no_meaning("the tile class", tile.details->class_name);
  }
  match.from_tile = true;
  return match;
}

RoleMatch LayerRoles::of_shape(const Object& shape) const {
  if (denial_of(Role::solid, shape.properties))
    return {.role = Role::unsupported,
            .warning = "a collision shape is turned off by a property, and under rules 2 is left out"};
  RoleMatch match =
      first_of({of_word(shape.class_name), of_properties(shape.properties), of_word(shape.name)});
  const bool is_slope = plain_word(shape.class_name) == "slope" || plain_word(shape.name) == "slope";
  // Other games call any hitbox a collider, whatever the tile is.
  if (is_slope || (!match.is_ours && (match.role == Role::solid || match.role == Role::spawn))) return {};
  if (is_wired(match.role) || match.role == Role::sign) match = {};
  if (match.role == Role::none && !shape.class_name.empty()) {
    match.warning = has_no_meaning("the collision shape's class", shape.class_name);
  }
  match.cause += " on a collision shape";
  return match;
}

RoleMatch LayerRoles::of_classed(const Object& object, const RoleMatch& by_tile) const {
  RoleMatch match = of_word(object.class_name);
  match.from_tile = match.role == by_tile.role;
  if (match.role != Role::none && match.role != Role::unsupported) return match;
  // A slope in a collision layer is still ground to stand on.
  const bool is_ground = own_.role == Role::solid && plain_word(object.class_name) == "slope";
  match = is_ground ? own_ : of_properties(object.properties);
  if (rules_ >= 2 && match.role == Role::none && !by_tile.is_ours) match = by_tile;
  if (rules_ < 2 || is_ground || match.role == Role::none)
    match.warning = has_no_meaning("the class", object.class_name);
  return match;
}

RoleMatch LayerRoles::of_classless(const Object& object, const TileDetails* tile,
                                   const RoleMatch& by_tile) const {
  RoleMatch by_name = of_word(object.name);
  by_name.is_ours = false;
  RoleMatch by_layer = own_;
  if (!own_.is_ours) by_layer = denial_of(own_.role, object.properties).value_or(own_);
  RoleMatch match = first_of({by_tile, of_properties(object.properties), by_name});
  if (match.role != Role::none) return match;
  match = by_layer;
  if (tile && rules_ >= 2 && own_.role == Role::none && takes_conventions_ &&
      !tile->collision_shapes.empty() && !denial_of(Role::solid, tile->properties) &&
      !denial_of(Role::solid, object.properties)) {
    match = {.role = Role::solid, .cause = "its tile's collision shape"};
  }
  match.needs_shapes = tile && !tile->collision_shapes.empty();
  if (match.role != Role::none) return match;
  if (tile && !tile->class_name.empty()) match.warning = has_no_meaning("the tile class", tile->class_name);
  if (object.gid == 0) {
    match.warning = object.name.empty() ? "it has no class, so it is left out"
                                        : has_no_meaning("it has no class, and the name", object.name);
  }
  return match;
}

RoleMatch LayerRoles::of_object(const Object& object, const TileDetails* tile) const {
  if (object.shape == Shape::text) return {Role::sign, true};
  RoleMatch by_tile = tile ? of_details(*tile) : RoleMatch{};
  const std::optional<RoleMatch> denial =
      by_tile.is_ours ? std::nullopt : denial_of(by_tile.role, object.properties);
  if (denial) by_tile = {};
  RoleMatch match =
      object.class_name.empty() ? of_classless(object, tile, by_tile) : of_classed(object, by_tile);
  if (denial && match.role == Role::none) match.cause = denial->cause;
  match.ignores_shapes = by_tile.role != Role::none && by_tile.role != match.role;
  return match;
}

}  // namespace sidelong::tiled
