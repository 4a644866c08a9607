#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace sidelong {

// For a file that did not load: if it is another editor's, or one of Tiled's that is no map, returns what it
// is and the next step.
std::optional<std::string> describe_foreign_file(const std::filesystem::path& path, std::string_view text);

}  // namespace sidelong
