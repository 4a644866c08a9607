#pragma once

#include <string>
#include <string_view>

namespace sidelong {

// Valid TOML with one key of a top-level table set to `value`, which is TOML itself. All other text stays as
// it is, since toml++ would write the file again without its comments and in another order.
std::string with_value(std::string toml, std::string_view table, std::string_view key,
                       std::string_view value);

}  // namespace sidelong
