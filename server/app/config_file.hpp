#pragma once

#include "server/app/settings.hpp"

namespace sidelong {

// Reads a server's TOML file. Paths in it count from its folder. Throws Error, naming the line and the key.
ServerSettings read_config_file(const std::filesystem::path& file);

}  // namespace sidelong
