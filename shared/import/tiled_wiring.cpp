#include "shared/import/tiled_wiring.hpp"

#include "shared/base/text.hpp"
#include "shared/level/limits.hpp"

namespace sidelong::tiled {

std::size_t Wiring::Nets::index_of(const std::string& key) {
  const auto [entry, is_new] = by_key.try_emplace(key, list.size());
  if (is_new) list.emplace_back();
  return entry->second;
}

void Wiring::use(Net& net, const Properties& properties, std::string_view name) {
  if (net.user_place) return;
  net.user_place = warnings_.place();
  const Property& link = properties.find(name)->second;
  net.name = link.is_object ? label_of(*links_.target(properties, name).object) : in_quotes(link.text);
}

void Wiring::add_lantern(const Object& object) {
  if (level_.lantern_names.size() == limits::lanterns) {
    throw Error("it is a fifth lantern, over the limit of {} lanterns", limits::lanterns);
  }
  Net& net = lanterns_.list[lanterns_.index_of(key_of(object))];
  if (net.source_place) {
    throw Error("another lantern has the same name ({}); give each its own", *net.source_place);
  }
  net.source_place = warnings_.place();
  net.lantern = level_.lantern_names.size();
  level_.lantern_names.push_back(clean_text(object.name, limits::title_characters));
}

void Wiring::add(ThingId id, const Object& object) {
  if (id == no_thing) return;
  Thing& thing = level_.things[id];
  if (thing.kind == ThingKind::lantern) add_lantern(object);
  if (!thing.has_circuit()) return;
  const bool is_door = thing.kind == ThingKind::door;
  const std::size_t circuit =
      circuits_.index_of(is_door ? links_.key_in(object.properties, "switch") : key_of(object));
  if (circuit == limits::circuits) throw Error("it is over the limit of {} switch names", limits::circuits);
  thing.circuit = circuit;
  Net& net = circuits_.list[circuit];
  if (is_door) use(net, object.properties, "switch");
  if (!is_door && !net.source_place) net.source_place = warnings_.place();
}

std::uint8_t Wiring::follow_lantern(const MapLayer& layer) {
  const std::size_t index = lanterns_.index_of(links_.key_in(layer.properties, "lantern"));
  if (index > UINT8_MAX) throw Error("layers name more lanterns than the limit of {}", limits::lanterns);
  use(lanterns_.list[index], layer.properties, "lantern");
  return index;
}

void Wiring::finish() {
  for (const Net& net : lanterns_.list) {
    if (!net.source_place) {
      throw Error(
          "{}: its lantern is {}, but there is no such lantern; give an object of class lantern that name",
          *net.user_place, net.name);
    }
    warnings_.move_to(*net.source_place);
    if (!net.user_place)
      warnings_.add("no layer follows this lantern; name it in a layer's property lantern");
  }
  for (const Net& net : circuits_.list) {
    if (!net.source_place) {
      throw Error("{}: its switch is {}, but there is no such switch; give a plate or a lever that name",
                  *net.user_place, net.name);
    }
    warnings_.move_to(*net.source_place);
    if (!net.user_place) warnings_.add("this switch opens no door; name it in a door's property switch");
  }
  for (Layer& layer : level_.layers) {
    if (layer.link) layer.link->lantern = lanterns_.list[layer.link->lantern].lantern;
  }
}

}  // namespace sidelong::tiled
