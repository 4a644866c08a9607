#pragma once

#include <string>

namespace sidelong {

// Drops a text/uri-list on the game's window, as a file manager does by XDND. Returns whether the game took
// it.
bool drop_on_game(const std::string& display_name, const std::string& uri_list);

}  // namespace sidelong
