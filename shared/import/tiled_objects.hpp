#pragma once

#include "shared/import/tiled_layers.hpp"
#include "shared/import/tiled_roles.hpp"

namespace sidelong::tiled {

// Turns the contents of one map layer into terrain, things and signs. Outlines are in the level's
// coordinates. Each method returns the thing that it made, if any, and can throw Error.
struct ObjectPlacer {
  Level& level;
  LayerBuilder& layers;
  const ObjectLinks& links;
  Warnings& warnings;
  Source source;
  LayerSpace space;

  ThingId place_object(const Object& object, const RoleMatch& match, const Outline& outline) const;
  ThingId place_thing(const RoleMatch& match, const Outline& outline, Motion motion = {}) const;

 private:
  ThingId place_terrain(const Object& object, Tile tile, const Outline& outline) const;
  ThingId place_on_line(const Object& object, ThingKind kind, Outline path) const;
  ThingId place_mover(const Object& object, ThingKind kind, const Outline& outline) const;
  Motion travel(const Object& object, const Outline& path) const;
  Motion follow_path(const Object& object, bool can_loop) const;
  bool has_path(const Object& object, const RoleMatch& match) const;
  void place_sign(const Object& object, const Outline& outline) const;
};

// Returns the tile for a role, which must satisfy is_terrain.
Tile tile_of(Role role);

}  // namespace sidelong::tiled
