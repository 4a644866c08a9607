#pragma once

#include "shared/import/tiled_links.hpp"
#include "shared/import/warnings.hpp"
#include "shared/level/level.hpp"

namespace sidelong::tiled {

// Joins doors to their switches and layers to their lanterns, in whatever order the map lists them. Messages
// name the place that `warnings` was at when the part was added. Any method can throw Error.
class Wiring {
 public:
  Wiring(Level& level, const ObjectLinks& links, Warnings& warnings)
      : level_(level), links_(links), warnings_(warnings) {}

  // Wires up a thing that was just made from `object`, if it is a door, a switch or a lantern.
  void add(ThingId id, const Object& object);
  // Returns a stand-in for the index of the lantern that a layer names, which `finish` replaces.
  std::uint8_t follow_lantern(const MapLayer& layer);
  void finish();

 private:
  // The things that share a name, and those that refer to them.
  struct Net {
    std::string name;
    std::optional<std::string> source_place;  // of the first switch, or of the lantern
    std::optional<std::string> user_place;    // of the first door, or of the first layer
    std::uint8_t lantern = 0;                 // an index into Level::lantern_names
  };

  struct Nets {
    std::vector<Net> list;
    std::map<std::string, std::size_t> by_key;

    std::size_t index_of(const std::string& key);
  };

  void add_lantern(const Object& object);
  void use(Net& net, const Properties& properties, std::string_view name);

  Level& level_;
  const ObjectLinks& links_;
  Warnings& warnings_;
  Nets circuits_;
  Nets lanterns_;
};

}  // namespace sidelong::tiled
