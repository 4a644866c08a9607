#pragma once

#include "shared/import/tiled_project.hpp"

namespace sidelong::tiled {

// Gives properties the values that Tiled shows: inherited from a tile or a class, and with lists, classes and
// numbered enums spelled out. Rules 1 read none of that, so there each method only returns the first thing
// that is passed over, for a warning. Any method can throw Error.
class PropertyResolver {
 public:
  // Only the project's defaults that mean something in the game are kept.
  explicit PropertyResolver(Project project);

  // Returns the map's own property `rules`, or else its class's.
  std::string_view rules_text(const Properties& properties, const std::string& class_name) const;
  void set_rules(int rules) { rules_ = rules; }

  // `use` is Tiled's word for the owner: "map", "layer", "tile" or "object".
  std::string resolve(Properties& properties, const char* use, const std::string& class_name);
  std::string resolve(Object& object, const TileDetails* tile);

 private:
  std::string spelled_out(const Property& property) const;
  std::string spell_out(Properties& properties) const;
  std::string inherit(Properties& properties, const std::string& name, const Property& value,
                      std::string_view source);

  Project project_;
  int rules_ = 1;
  std::size_t inherited_bytes_ = 0;
};

}  // namespace sidelong::tiled
