#pragma once

#include <optional>

#include <pugixml.hpp>

#include "shared/import/tiled_map.hpp"

// Reads and checks values from the elements of Tiled's files. All of these functions can throw Error.
namespace sidelong::tiled {

// Parses XML or JSON `content`, and returns the root element, which must be called `kind`.
pugi::xml_node parse_document(ByteSpan content, std::string_view kind, pugi::xml_document& document);

// These read numeric attributes, and return `otherwise` for one that is missing.
double number_at(pugi::xml_node node, const char* name, double otherwise = 0);
int integer_at(pugi::xml_node node, const char* name, int otherwise = 0);
Vec2 pair_at(pugi::xml_node node, const char* x, const char* y, Vec2 otherwise = {});
Cell cell_at(pugi::xml_node node, const char* x, const char* y);

// Reads a colour written as #RRGGBB or #AARRGGBB.
std::optional<std::uint32_t> argb_at(pugi::xml_node node, const char* name);
std::int32_t rgb_at(pugi::xml_node node, const char* name);

// Reads a path, and resolves it against `folder`.
std::filesystem::path path_at(pugi::xml_node node, const char* name, const std::filesystem::path& folder);

Gid parse_gid(std::string_view word);
std::string class_of(pugi::xml_node node);
void add_property(pugi::xml_node entry, Properties& properties);
void add_properties_of(pugi::xml_node node, Properties& properties);
Image image_of(pugi::xml_node node, const std::filesystem::path& folder);

// Reads an object. What the element leaves out keeps its value from `object`, which is how templates work.
Object object_of(pugi::xml_node node, Object object = {});

// Returns how many tiles the tileset has if its image is of this size.
std::uint32_t tiles_in_sheet(const Tileset& tileset, Cell pixels);
Tileset tileset_of(pugi::xml_node node, const std::filesystem::path& folder);

}  // namespace sidelong::tiled
