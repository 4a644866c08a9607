#include "shared/import/tiled_json.hpp"

#include <string>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "shared/base/text.hpp"
#include "shared/import/warnings.hpp"
#include "shared/import/words.hpp"

namespace sidelong::tiled {
namespace {

using Json = nlohmann::json;
using pugi::xml_node;

const Json& member(const Json& json, const char* key) {
  static const Json missing;
  const auto found = json.find(key);
  return found == json.end() ? missing : *found;
}

std::string scalar_text(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  if (json.is_number_unsigned()) return std::to_string(json.get<std::uint64_t>());
  if (json.is_null()) return "";
  return json.is_structured() ? json.type_name() : json.dump();
}

void set(xml_node node, const char* name, const Json& value) {
  if (!value.is_null()) node.append_attribute(name) = scalar_text(value).c_str();
}

// Sets a property's value, with the items of a list or the members of a class.
void set_value(xml_node node, const Json& value) {
  set(node, "value", value);
  if (!value.is_structured()) return;
  if (!node.attribute("type")) set(node, "type", value.is_array() ? "list" : "");
  xml_node list = value.is_array() ? node : node.append_child("properties");
  for (const auto& entry : value.items()) {
    const xml_node child = list.append_child(value.is_array() ? "item" : "property");
    const bool is_typed = value.is_array() && entry.value().contains("value");
    set(child, "name", entry.key());
    set(child, "value", is_typed ? entry.value()["value"] : entry.value());
    set(child, "type", member(entry.value(), "type"));
    set(child, "propertytype", member(entry.value(), "propertytype"));
  }
}

// Adds one of a list of properties. A project spells one key differently from a map.
void add_property_element(xml_node list, const Json& json) {
  const xml_node node = list.append_child("property");
  for (const char* key : {"name", "type"}) set(node, key, member(json, key));
  set(node, "propertytype", member(json, json.contains("propertyType") ? "propertyType" : "propertytype"));
  set_value(node, member(json, "value"));
}

// Adds properties to an element. Tiled before 1.2 wrote them as one object, and later versions write a list.
void add_properties(xml_node owner, const Json& properties) {
  if (!properties.is_structured()) return;
  xml_node list = owner.append_child("properties");
  for (const auto& entry : properties.items()) {
    if (properties.is_array()) {
      add_property_element(list, entry.value());
      continue;
    }
    const xml_node node = list.append_child("property");
    set(node, "name", entry.key());
    set_value(node, entry.value());
  }
}

// Adds an element with the JSON object's plain values as attributes, and with its properties and image.
xml_node add_element(xml_node parent, const char* name, const Json& json) {
  if (!json.is_object()) throw Error("expected a JSON object for a {}, found {}", name, json.type_name());
  xml_node node = parent.append_child(name);
  for (const auto& entry : json.items()) {
    if (entry.key() != "data") set(node, entry.key().c_str(), entry.value());
  }
  add_properties(node, member(json, "properties"));
  if (json.contains("image")) {
    const xml_node image = node.append_child("image");
    set(image, "source", json["image"]);
    set(image, "width", member(json, "imagewidth"));
    set(image, "height", member(json, "imageheight"));
    set(image, "trans", member(json, "transparentcolor"));
  }
  return node;
}

void add_object(xml_node parent, const Json& json) {
  xml_node node = add_element(parent, "object", json);
  for (const char* shape : {"ellipse", "capsule"}) {
    if (member(json, shape) == true) node.append_child(shape);
  }
  if (json.contains("text")) {
    node.append_child("text").text() = scalar_text(member(json["text"], "text")).c_str();
  }
  for (const char* shape : {"polygon", "polyline"}) {
    if (!json.contains(shape)) continue;
    std::string points;
    for (const Json& point : json[shape]) {
      points += fmt::format("{},{} ", scalar_text(member(point, "x")), scalar_text(member(point, "y")));
    }
    node.append_child(shape).append_attribute("points") = points.c_str();
  }
}

void add_objects(xml_node group, const Json& json) {
  for (const Json& object : member(json, "objects")) add_object(group, object);
}

void add_tile_text(xml_node node, const Json& data) {
  std::string text;
  for (const Json& value : data) (text += scalar_text(value)) += data.is_array() ? "," : "";
  node.text() = text.c_str();
}

void add_tile_data(xml_node layer, const Json& json) {
  xml_node data = layer.append_child("data");
  set(data, "encoding", json.contains("encoding") ? json["encoding"] : Json("csv"));
  set(data, "compression", member(json, "compression"));
  add_tile_text(data, member(json, "data"));
  for (const Json& chunk : member(json, "chunks")) {
    add_tile_text(add_element(data, "chunk", chunk), member(chunk, "data"));
  }
}

void add_layers(xml_node parent, const Json& json, int depth) {
  if (depth > deepest_group) throw Error("groups are nested more than {} deep", deepest_group);
  for (const Json& layer : member(json, "layers")) {
    const std::string type = scalar_text(member(layer, "type"));
    if (type == "tilelayer") {
      add_tile_data(add_element(parent, "layer", layer), layer);
    } else if (type == "objectgroup") {
      add_objects(add_element(parent, "objectgroup", layer), layer);
    } else if (type == "imagelayer") {
      add_element(parent, "imagelayer", layer);
    } else if (type == "group") {
      add_layers(add_element(parent, "group", layer), layer, depth + 1);
    } else {
      throw Error("layer {}: unknown type {}", in_quotes(scalar_text(member(layer, "name"))),
                  in_quotes(type));
    }
  }
}

// Adds a tileset. Tiled before 1.2 kept tiles and their properties in two separate objects, keyed by tile id.
void add_tileset(xml_node parent, const Json& json) {
  xml_node tileset = add_element(parent, "tileset", json);
  if (json.contains("tileoffset")) add_element(tileset, "tileoffset", json["tileoffset"]);
  const Json& tiles = member(json, "tiles");
  for (const auto& entry : tiles.items()) {
    const Json& details = entry.value();
    xml_node tile = add_element(tileset, "tile", details);
    if (tiles.is_object()) set(tile, "id", entry.key());
    add_objects(tile.append_child("objectgroup"), member(details, "objectgroup"));
    const xml_node animation = tile.append_child("animation");
    for (const Json& frame : member(details, "animation")) add_element(animation, "frame", frame);
  }
  for (const auto& entry : member(json, "tileproperties").items()) {
    const xml_node tile = tileset.append_child("tile");
    set(tile, "id", entry.key());
    add_properties(tile, entry.value());
  }
}

// Adds a custom type of a project, or an entry of a file of object types, as the latter has them in XML.
void add_type(xml_node parent, const Json& json) {
  const bool is_enum = member(json, "type") == "enum";
  xml_node type = parent.append_child(is_enum ? "enum" : "objecttype");
  set(type, "name", member(json, "name"));
  set(type, "flags", member(json, "valuesAsFlags"));
  for (const Json& value : member(json, "values")) set(type.append_child("item"), "value", value);
  for (const char* key : {"members", "properties"}) {
    for (const Json& entry : member(json, key)) add_property_element(type, entry);
  }
  if (member(json, "type") != "class") return;
  std::string uses = json.contains("useAs") ? "" : "property";
  for (const Json& use : member(json, "useAs")) uses += scalar_text(use) + ' ';
  set(type, "useas", uses);
}

void add_project_element(xml_node parent, const Json& json) {
  xml_node project = parent.append_child("project");
  set(project, "objectTypesFile", member(json, "objectTypesFile"));
  for (const Json& folder : member(json, "folders")) set(project.append_child("folder"), "path", folder);
  for (const Json& type : member(json, "propertyTypes")) add_type(project, type);
}

Json parse_json(std::string_view text) {
  try {
    return Json::parse(text, nullptr, true, true);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw Error("the JSON is broken or cut short: {}", clean_text(what.substr(what.find(' ') + 1), 200));
  }
}

}  // namespace

void json_as_xml(std::string_view text, pugi::xml_document& document) {
  const Json json = parse_json(text);
  if (json.contains("layers")) {
    const xml_node map = add_element(document, "map", json);
    for (const Json& tileset : member(json, "tilesets")) add_tileset(map, tileset);
    add_layers(map, json, 0);
  } else if (json.contains("object")) {
    const xml_node root = document.append_child("template");
    if (json.contains("tileset")) add_tileset(root, json["tileset"]);
    add_object(root, json["object"]);
  } else if (json.contains("tilewidth") && !json.contains("tilesets")) {
    add_tileset(document, json);
  } else if (json.contains("propertyTypes") || json.contains("folders") || json.contains("objectTypesFile")) {
    add_project_element(document, json);
  } else if (json.is_array()) {
    const xml_node types = document.append_child("objecttypes");
    for (const Json& type : json) add_type(types, type);
  }
}

}  // namespace sidelong::tiled
