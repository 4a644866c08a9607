#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "shared/base/error.hpp"

// Reads the TOML files that people write: the server's configuration and settings.toml.
namespace sidelong {

// A fault in a TOML file. Its text starts with "line N: ", and the caller adds the file's name.
class TomlError : public Error {
 public:
  TomlError(const toml::source_region& place, std::string_view fault);
};

// Throws TomlError.
toml::table parse_toml(std::string_view text);

// Compares keys and enum words. Case, spaces, - and _ do not matter.
bool is_same_word(std::string_view a, std::string_view b);

// These throw Error if the value has another type or is out of range. An int may be written as 20.0.
std::string as_text(const toml::node& node);
bool as_bool(const toml::node& node);
int as_int(const toml::node& node, int min, int max);

// Reads a table key by key, and remembers which keys were asked for. The table must outlive it.
class TableReader {
 public:
  explicit TableReader(const toml::table& table) : table_(table) {}

  // Calls `use` with the key's value, if the table has the key. Throws TomlError if the key is given twice,
  // or if `use` throws Error.
  void read(std::string_view key, const std::function<void(const toml::node&)>& use);
  // Reads the key "version", and calls refuse_if_newer. Call it first: a newer file may have unknown keys.
  void check_version(std::string_view subject, int newest);
  // Throws TomlError for a key that was never asked for. `where` follows the key's name in the message.
  void refuse_unknown_keys(std::string_view where = "") const;

 private:
  const toml::table& table_;
  std::vector<std::string> known_keys_;
};

}  // namespace sidelong
