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
  bool from_tile = false;  // the role came from the tile, so the tile's collision shapes give the hitbox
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

// Finds the roles of the tiles and objects in one layer. Other games' words count only at parallax 1, since
// those games have nothing to touch anywhere else.
class LayerRoles {
 public:
  LayerRoles(const MapLayer& layer, int rules);

  RoleMatch of_tile(const FoundTile& tile) const;
  // Returns an object's role. `tile` is the details of its tile, or null.
  RoleMatch of_object(const Object& object, const TileDetails* tile) const;
  bool is_foreground() const { return is_foreground_; }

 private:
  RoleMatch of_word(std::string_view word) const;
  RoleMatch of_properties(const Properties& properties) const;
  RoleMatch of_details(const TileDetails& tile) const;

  int rules_ = 1;
  bool takes_conventions_ = false;
  bool is_foreground_ = false;
  RoleMatch own_;  // the layer's own role, for contents that have no other
};

}  // namespace sidelong::tiled
