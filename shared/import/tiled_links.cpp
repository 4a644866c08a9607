#include "shared/import/tiled_links.hpp"

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"

namespace sidelong::tiled {

std::string key_of(const Object& object) {
  const std::string key = folded(clean_input(object.name));
  return key.empty() ? fmt::format("\n{}", object.id) : key;
}

ObjectLinks::ObjectLinks(const Map& map) {
  if (map.rules < 2) return;
  for (const MapLayer& layer : map.layers) {
    for (const Object& object : layer.objects) {
      by_id_[std::to_string(object.id)].push_back({&layer, &object});
      if (object.name.empty()) continue;
      by_key_[key_of(object)].push_back({&layer, &object});
      if (!object.points.empty()) lines_by_key_[key_of(object)].push_back({&layer, &object});
    }
  }
  const auto note = [&](const Properties& properties, std::string_view name, std::set<const Object*>& into) {
    if (const auto found = targets(properties, name); !found.empty()) into.insert(found.front().object);
  };
  for (const MapLayer& layer : map.layers) {
    note(layer.properties, "pin_at", pins_);
    for (const Object& object : layer.objects) note(object.properties, "path", paths_);
  }
}

std::span<const FoundObject> ObjectLinks::targets(const Properties& properties, std::string_view name) const {
  if (!is_set(properties, name)) return {};
  const Property& link = properties.find(name)->second;
  const std::string key = folded(clean_input(link.text));
  for (const Index* index : {&lines_by_key_, &by_key_, &by_id_}) {
    if ((link.is_object && index != &by_id_) || (name != "path" && index == &lines_by_key_)) continue;
    if (const auto found = index->find(key); found != index->end()) return found->second;
  }
  return {};
}

FoundObject ObjectLinks::target(const Properties& properties, std::string_view name) const {
  const std::span<const FoundObject> found = targets(properties, name);
  if (found.size() == 1) return found.front();
  const Property& link = properties.find(name)->second;
  const std::string wanted = link.is_object ? "object " + clean_text(link.text, 20) : in_quotes(link.text);
  if (found.empty()) throw Error("its {} is {}, which is missing from the map; pick another", name, wanted);
  throw Error("its {} is {}, which could be object {} or object {}; rename one of them", name, wanted,
              found[0].object->id, found[1].object->id);
}

std::string ObjectLinks::key_in(const Properties& properties, std::string_view name) const {
  const Property& link = properties.find(name)->second;
  return link.is_object ? key_of(*target(properties, name).object) : folded(clean_input(link.text));
}

}  // namespace sidelong::tiled
