#pragma once

#include "shared/import/tiled_map.hpp"

// What the classes, names and properties in a map mean in the game.
namespace sidelong::tiled {

enum class Role : std::uint8_t {
  none,
  spawn,
  coin,
  enemy,
  hazard,
  saw,
  spring,
  checkpoint,
  goal,
  door,
  plate,
  lever,
  lantern,
  solid,
  platform,
  bridge,
  sign,
  unsupported,  // common in other games, such as a ladder
};

struct RoleMatch {
  Role role = Role::none;
  bool is_ours = false;    // matched one of our classes, not another game's word for it
  bool from_tile = false;  // the role came from the tile, so under rules 1 its shapes give the hitbox
  bool needs_shapes =
      false;  // the tile has no role of its own, so the role goes only to shapes that have none
  bool ignores_shapes = false;  // an object whose tile's shapes are for another role
  bool wants_to_move = false;   // the word for it was "moving platform"
  std::string warning;
  std::string cause;  // what gave the role, such as: the word "ground"
};

constexpr bool is_terrain(Role role) {
  return role == Role::solid || role == Role::platform || role == Role::bridge;
}

// Returns the kind of thing that an object of this role becomes, unless it is terrain or a sign.
std::optional<ThingKind> kind_of(Role role);

// Returns our class for a role.
std::string_view class_for(Role role);

// Returns the role that a word has under the newest rules, in a layer where other games' words count.
Role role_named(std::string_view word);

// Returns the warning for a rules 1 map in which rules 2 would find this match.
std::string means_under_rules_2(const RoleMatch& match);

// Returns whether properties hold a speed or a path, in our words or in other games'.
bool wants_to_move(const Properties& properties);

// Returns the warning for a platform that stays still. `first_step` is empty, or ends in a comma and a space.
std::string how_to_move(int rules, std::string_view first_step);

// Finds the roles of the tiles and objects in one layer. Other games' words count only at parallax 1, since
// those games have nothing to touch anywhere else.
class LayerRoles {
 public:
  LayerRoles(const MapLayer& layer, int rules);

  RoleMatch of_tile(const FoundTile& tile) const;
  // Returns an object's role. `tile` is the details of its tile, or null.
  RoleMatch of_object(const Object& object, const TileDetails* tile) const;
  // Returns the role that a collision shape has by itself, if any. `unsupported` means that it is left out.
  RoleMatch of_shape(const Object& shape) const;
  Role own_role() const { return own_.role; }
  // Returns whether only the layer's parallax keeps collision shapes from making tiles solid.
  bool ignores_shapes() const { return !takes_conventions_ && !is_scenery_; }
  bool is_foreground() const { return is_foreground_; }

 private:
  RoleMatch of_word(std::string_view word) const;
  RoleMatch look_up(std::string_view word) const;
  RoleMatch of_properties(const Properties& properties) const;
  RoleMatch of_details(const TileDetails& tile) const;
  RoleMatch of_classed(const Object& object, const RoleMatch& by_tile) const;
  RoleMatch of_classless(const Object& object, const TileDetails* tile, const RoleMatch& by_tile) const;
  std::optional<RoleMatch> denial_of(Role role, const Properties& properties) const;

  int rules_ = 1;
  bool takes_conventions_ = false;
  bool is_scenery_ = false;
  bool is_foreground_ = false;
  mutable std::map<std::string, RoleMatch, std::less<>> known_words_;  // a map repeats a few classes
  RoleMatch own_;  // the layer's own role, for contents that have no other
};

}  // namespace sidelong::tiled
