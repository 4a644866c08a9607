#pragma once

#include <string_view>

#include <pugixml.hpp>

namespace sidelong::tiled {

inline constexpr int deepest_group = 64;

// Rewrites a JSON map, tileset or template as the elements of its XML form, so that one reader serves both
// formats. Throws Error.
void json_as_xml(std::string_view text, pugi::xml_document& document);

}  // namespace sidelong::tiled
