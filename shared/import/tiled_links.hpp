#pragma once

#include <optional>
#include <set>

#include "shared/import/tiled_map.hpp"

namespace sidelong::tiled {

struct FoundObject {
  const MapLayer* layer = nullptr;
  const Object* object = nullptr;
};

// Follows the properties that point at other objects. One may be of Tiled's type "object", or hold a name.
class ObjectLinks {
 public:
  explicit ObjectLinks(const Map& map);

  // Returns the one object that a property points at. Throws Error.
  FoundObject target(const Properties& properties, std::string_view name) const;
  // Returns the key of the objects that a property points at, which may be several or none.
  std::string key_in(const Properties& properties, std::string_view name) const;

  bool is_path(const Object& object) const { return paths_.contains(&object); }
  bool is_pin(const Object& object) const { return pins_.contains(&object); }

 private:
  std::span<const FoundObject> targets(const Properties& properties, std::string_view name) const;

  using Index = std::map<std::string, std::vector<FoundObject>, std::less<>>;
  Index by_id_;
  Index by_key_;
  Index lines_by_key_;  // a path often has the name of its door or of its switch
  std::set<const Object*> paths_;
  std::set<const Object*> pins_;
};

// Returns what a switch or a lantern is known by: its name in any case, or its id if it has no name.
std::string key_of(const Object& object);

}  // namespace sidelong::tiled
