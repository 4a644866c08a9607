#pragma once

#include "shared/import/source_files.hpp"
#include "shared/import/tiled_geometry.hpp"
#include "shared/import/warnings.hpp"
#include "shared/level/level.hpp"

namespace sidelong::tiled {

// Builds the level that a map describes, not yet prepared. Throws Error, which names the layer or object.
// `thing_names` gets the names of its objects, by ThingId.
Level level_from(const Map& map, const Area& ground, SourceFiles& files, Warnings& warnings,
                 std::vector<std::string>& thing_names);

}  // namespace sidelong::tiled
