#pragma once

#include <string>
#include <string_view>

namespace sidelong {

// Sets one key of a top-level table, or of the root if `table` is empty, to `value`, which is TOML itself. It
// edits the text in place, since toml++ would write the file again without its comments and in another order.
std::string with_value(std::string toml, std::string_view table, std::string_view key,
                       std::string_view value);

}  // namespace sidelong
