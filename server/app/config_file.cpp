#include "server/app/config_file.hpp"

#include <algorithm>

#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/os/files.hpp"
#include "shared/program/values.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/toml/toml_reader.hpp"

namespace sidelong {
namespace {

constexpr int config_format = 1;
constexpr std::size_t max_config_file = 1 << 20;

using Path = std::filesystem::path;
using Node = const toml::node&;

std::string digits_in(Node node) {
  if (node.is_string()) return as_text(node);
  if (!node.is_integer()) throw Error("it must be a whole number");
  return std::to_string(node.as_integer()->get());
}

// Converts a typed path: expands ~/ as a shell does, and accepts Windows' backslashes.
Path typed_path(std::string text) {
  if (clean_text(text).empty()) throw Error("it is empty; give a path, or leave it out");
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
    throw Error(R"(TOML has read a \ and the next letter as one character; write / between folders)");
  }
  std::ranges::replace(text, '\\', '/');
  if (text.find(":/") == 1)
    throw Error("{} is on a Windows drive; give a path on this machine", in_quotes(text));
  return text.starts_with("~/") ? home_folder() / text.substr(2) : Path(text);
}

const toml::array& list_in(Node node, const char* example) {
  if (!node.is_array()) throw Error("it must be a list, such as {}", example);
  return *node.as_array();
}

// Trims the blanks around a path or level name, unless a file has exactly that name.
std::string path_text_in(Node node, const Path& folder) {
  const std::string text = as_text(node);
  std::error_code ignored;
  return exists(folder / typed_path(text), ignored) ? text : std::string(trim_blanks(text));
}

std::string value_in(Node node, Setting::Kind kind, const Path& folder) {
  if (kind == Setting::Kind::number) return digits_in(node);
  if (kind == Setting::Kind::path) return (folder / typed_path(path_text_in(node, folder))).string();
  if (kind == Setting::Kind::toggle) return as_bool(node) ? "true" : "false";
  return as_text(node);
}

std::string password_in(Node node) {
  std::string password = clean_text(as_text(node));
  if (password.size() > limits::password_bytes) throw Error("it is over {} bytes", limits::password_bytes);
  if (folded(password) != folded(as_text(node))) {
    throw Error(
        R"(players could not type it: remove spaces at its ends, and put it in 'single quotes' if it has a \)");
  }
  return password;
}

std::vector<Digest> admins_in(Node node) {
  std::vector<Digest> keys;
  for (Node key : list_in(node, R"(["KEY", "KEY"])")) keys.push_back(parse_admin_key(as_text(key)));
  return keys;
}

// Returns a path if the text has a folder or names a file in `folder`, and otherwise a level's name.
std::string level_in(Node node, const Path& folder) {
  const std::string text = path_text_in(node, folder);
  const Path path = typed_path(text);
  std::error_code ignored;
  return path.has_parent_path() || is_regular_file(folder / path, ignored) ? (folder / path).string() : text;
}

ServerSettings::Entry entry_in(Node item, const Path& folder) {
  if (!item.is_table()) return {level_in(item, folder)};
  ServerSettings::Entry to;
  TableReader keys(*item.as_table());
  keys.read("level", [&](Node node) { to.level = level_in(node, folder); });
  keys.read("mode", [&](Node node) { to.mode = parse_mode(as_text(node)); });
  keys.read("rows", [&](Node node) { to.rows = parse_rows(as_text(node)); });
  keys.refuse_unknown_keys(" in a playlist entry (the server's own keys go above the first [[playlist]])");
  if (to.level.empty()) throw TomlError(item.source(), "this playlist entry has no level");
  return to;
}

ServerSettings settings_in(const toml::table& table, const Path& file) {
  const Path folder = file.parent_path();
  TableReader keys(table);
  keys.check_version(file.string(), config_format);
  ServerSettings to;
  for (const Setting& setting : single_settings()) {
    keys.read(setting.name, [&](Node node) { setting.take(to, value_in(node, setting.kind, folder)); });
  }
  keys.read("password", [&](Node node) { to.password = password_in(node); });
  keys.read("admins", [&](Node node) { to.admins = admins_in(node); });
  keys.read("playlist", [&](Node node) {
    for (Node item : list_in(node, R"(["LEVEL", { level = "LEVEL", mode = "rush" }])"))
      to.playlist.push_back(entry_in(item, folder));
  });
  keys.refuse_unknown_keys();
  if (to.password && to.password_file)
    throw Error("{} has both password and password_file; keep one", file.string());
  return to;
}

}  // namespace

ServerSettings read_config_file(const std::filesystem::path& file) {
  try {
    return settings_in(parse_toml(read_text_file(file, max_config_file)), file);
  } catch (const TomlError& error) {
    throw Error("{}, {}", file.string(), error.what());
  }
}

}  // namespace sidelong
