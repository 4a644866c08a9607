#pragma once

#include <optional>

#include <pugixml.hpp>

#include "shared/import/tiled_map.hpp"

// Checked values from the elements of Tiled's files. All of these throw Error.
namespace sidelong::tiled {

// The root element of XML or JSON `content`, which has to be called `kind`.
pugi::xml_node parse_document(ByteSpan content, std::string_view kind, pugi::xml_document& document);

// Each gives `otherwise` where the attribute is missing.
double number_at(pugi::xml_node node, const char* name, double otherwise = 0);
int integer_at(pugi::xml_node node, const char* name, int otherwise = 0);
Vec2 pair_at(pugi::xml_node node, const char* x, const char* y, Vec2 otherwise = {});
Cell cell_at(pugi::xml_node node, const char* x, const char* y);

// From #RRGGBB or #AARRGGBB.
std::optional<std::uint32_t> argb_at(pugi::xml_node node, const char* name);
std::int32_t rgb_at(pugi::xml_node node, const char* name);

// A path that a file in `folder` names.
std::filesystem::path path_at(pugi::xml_node node, const char* name, const std::filesystem::path& folder);

Gid parse_gid(std::string_view word);
std::string class_of(pugi::xml_node node);
void add_properties_of(pugi::xml_node node, Properties& properties);
Image image_of(pugi::xml_node node, const std::filesystem::path& folder);

// What the element leaves out stays as it is in `object`, which is how templates work.
Object object_of(pugi::xml_node node, Object object = {});

Tileset tileset_of(pugi::xml_node node, const std::filesystem::path& folder);

}  // namespace sidelong::tiled
