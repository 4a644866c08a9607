#include "shared/toml/toml_reader.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/base/format_version.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

std::string letters_of(std::string_view word) {
  std::string letters = lower_case(clean_token(word));
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
  return letters;
}

}  // namespace

TomlError::TomlError(const toml::source_region& place, std::string_view fault)
    : Error("line {}: {}", place.begin.line, clean_text(fault, 500)) {}

toml::table parse_toml(std::string_view text) {
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    constexpr auto advice =
        R"(write each key once, as key = "text" in straight quotes, with / between folders)";
    throw TomlError(error.source(), fmt::format("{}; {}", error.description(), advice));
  }
}

bool is_same_word(std::string_view a, std::string_view b) { return letters_of(a) == letters_of(b); }

std::string as_text(const toml::node& node) {
  if (!node.is_string()) throw Error("it must be text in quotes");
  return node.as_string()->get();
}

bool as_bool(const toml::node& node) {
  if (!node.is_boolean()) throw Error("it must be true or false, with no quotes");
  return node.as_boolean()->get();
}

int as_int(const toml::node& node, int min, int max) {
  const std::optional<int> value = node.is_number() ? node.value<int>() : std::nullopt;
  if (value && *value >= min && *value <= max) return *value;
  throw Error("it must be a whole number from {} to {}, with no quotes", min, max);
}

void TableReader::read(std::string_view key, const std::function<void(const toml::node&)>& use) {
  known_keys_.emplace_back(key);
  bool was_found = false;
  for (const auto& [typed, node] : table_) {
    if (!is_same_word(typed, key)) continue;
    if (std::exchange(was_found, true))
      throw TomlError(typed.source(), fmt::format("{} is given twice", key));
    try {
      use(node);
    } catch (const TomlError&) {
      throw;  // from a nested table, with its own line
    } catch (const Error& error) {
      throw TomlError(node.source(), fmt::format("{}: {}", typed.str(), error.what()));
    }
  }
}

void TableReader::check_version(std::string_view subject, int newest) {
  std::int64_t version = 1;
  read("version", [&](const toml::node& node) {
    version = node.is_number() ? node.value_or(std::int64_t{0}) : 0;
    if (version < 1) throw Error("the file's version must be {}, with no quotes", newest);
  });
  refuse_if_newer(subject, version, newest);
}

void TableReader::refuse_unknown_keys(std::string_view where) const {
  for (const auto& entry : table_) {
    const toml::key& typed = entry.first;
    if (std::ranges::any_of(known_keys_, [&](const std::string& key) { return is_same_word(key, typed); }))
      continue;
    throw TomlError(typed.source(), fmt::format("unknown key {}{}; the keys are {}", in_quotes(typed), where,
                                                fmt::join(known_keys_, ", ")));
  }
}

}  // namespace sidelong
