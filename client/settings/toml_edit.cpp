#include "client/settings/toml_edit.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "shared/toml/toml_reader.hpp"

namespace sidelong {
namespace {

// toml++ counts lines, and characters of UTF-8, from 1.
std::size_t offset_of(std::string_view text, toml::source_position position) {
  std::size_t offset = 0;
  for (; position.line > 1; --position.line) offset = text.find('\n', offset) + 1;
  for (; position.column > 1 && offset < text.size(); --position.column) {
    ++offset;
    while (offset < text.size() && (text[offset] & 0xC0) == 0x80) ++offset;
  }
  return offset;
}

const toml::node* child_named(const toml::table& table, std::string_view name) {
  for (const auto& [key, node] : table) {
    if (is_same_word(key.str(), name)) return &node;
  }
  return nullptr;
}

// Returns the child's key as the file spells it.
std::string_view name_of(const toml::table& parent, const toml::node& child) {
  return std::find_if(parent.begin(), parent.end(),
                      [&](const auto& entry) { return &entry.second == &child; })
      ->first.str();
}

}  // namespace

std::string with_value(std::string toml, std::string_view table, std::string_view key,
                       std::string_view value) {
  const std::string line_end = toml.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  if (!toml.ends_with('\n')) toml += line_end;
  const std::string pair = fmt::format("{} = {}", key, value);
  const toml::table root = parse_toml(toml);
  const toml::node* found = table.empty() ? &root : child_named(root, table);
  if (!found) return fmt::format("{0}{1}[{2}]{1}{3}{1}", toml, line_end, table, pair);

  const toml::table& section = *found->as_table();
  if (const toml::node* old = child_named(section, key)) {
    const std::size_t begin = offset_of(toml, old->source().begin);
    return toml.replace(begin, offset_of(toml, old->source().end) - begin, value);
  }
  if (table.empty()) return pair + line_end + toml;
  const std::size_t opening = offset_of(toml, section.source().begin);
  if (section.is_inline()) return toml.insert(opening + 1, " " + pair + (section.empty() ? " " : ","));
  if (toml[opening] == '[') return toml.insert(toml.find('\n', opening) + 1, pair + line_end);
  // The table is made by dotted keys, such as sound.music.
  return toml.insert(offset_of(toml, {section.source().begin.line, 1}),
                     fmt::format("{}.{}{}", name_of(root, section), pair, line_end));
}

}  // namespace sidelong
