#pragma once

#include "shared/import/source_files.hpp"
#include "shared/import/tiled_map.hpp"
#include "shared/import/warnings.hpp"

namespace sidelong::tiled {

// Reads an XML or JSON map that lies in `folder`, with its tilesets and templates. Throws Error.
Map read_map(ByteSpan content, const std::filesystem::path& folder, SourceFiles& files, Warnings& warnings);

}  // namespace sidelong::tiled
