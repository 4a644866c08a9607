#pragma once

#include <string>

namespace sidelong {

bool is_screen_saver_on(const std::string& display_name);

}  // namespace sidelong
