#include "server/app/config_file.hpp"

#include <algorithm>
#include <utility>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/text.hpp"
#include "shared/program/values.hpp"
#include "shared/protocol/limits.hpp"
#include "shared/toml/toml_reader.hpp"

namespace sidelong {
namespace {

constexpr int config_format = 1;
constexpr std::size_t max_config_file = 1 << 20;

using Node = const toml::node&;

std::string digits_in(Node node) {
  if (node.is_string()) return as_text(node);
  if (!node.is_integer()) throw Error("it must be a whole number");
  return std::to_string(node.as_integer()->get());
}

std::string key_of(const Setting& setting) {
  std::string key = setting.name;
  std::ranges::replace(key, '-', '_');
  return key;
}

// As a shell would take it, or as people write it on Windows.
std::filesystem::path typed_path(std::string text) {
  if (clean_text(text).empty()) throw Error("it is empty; give a path, or leave it out");
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; })) {
    throw Error(R"(TOML has read a \ and the next letter as one character; write / between folders)");
  }
  std::ranges::replace(text, '\\', '/');
  if (text.find(":/") == 1)
    throw Error("{} is on a Windows drive; give a path on this machine", in_quotes(text));
  return text.starts_with("~/") ? home_folder() / text.substr(2) : std::filesystem::path(text);
}

const toml::array& list_in(Node node, const char* example) {
  if (!node.is_array()) throw Error("it must be a list, such as {}", example);
  return *node.as_array();
}

class ConfigReader {
 public:
  explicit ConfigReader(std::filesystem::path file) : file_(std::move(file)) {}

  ServerSettings read() const {
    const toml::table table = parse_toml(read_text_file(file_, max_config_file));
    TableReader keys(table);
    keys.check_version(file_.string(), config_format);
    ServerSettings to;
    for (const Setting& setting : single_settings()) {
      keys.read(key_of(setting), [&](Node node) { setting.take(to, value_in(node, setting.kind)); });
    }
    keys.read("password", [&](Node node) { to.password = password_in(node); });
    keys.read("admins", [&](Node node) { to.admins = admins_in(node); });
    keys.read("playlist", [&](Node node) { to.playlist = playlist_in(node); });
    keys.refuse_unknown_keys();
    if (to.password && to.password_file)
      throw Error("{} has both password and password_file; keep one", file_.string());
    return to;
  }

 private:
  // Trims the blanks around a path or level name, unless a file has exactly that name.
  std::string path_text_in(Node node) const {
    const std::string text = as_text(node);
    std::error_code ignored;
    return exists(file_.parent_path() / typed_path(text), ignored) ? text : std::string(trim_blanks(text));
  }

  std::string path_in(Node node) const { return file_.parent_path() / typed_path(path_text_in(node)); }

  std::string value_in(Node node, Setting::Kind kind) const {
    switch (kind) {
      case Setting::Kind::number:
        return digits_in(node);
      case Setting::Kind::path:
        return path_in(node);
      case Setting::Kind::toggle:
        return as_bool(node) ? "true" : "false";
      default:
        return as_text(node);
    }
  }

  static std::string password_in(Node node) {
    std::string password = clean_text(as_text(node));
    if (password.size() > limits::password_bytes) throw Error("it is over {} bytes", limits::password_bytes);
    if (folded(password) != folded(as_text(node))) {
      throw Error(
          R"(players could not type it: remove spaces at its ends, and put it in 'single quotes' if it has a \)");
    }
    return password;
  }

  static std::vector<Digest> admins_in(Node node) {
    std::vector<Digest> keys;
    for (Node key : list_in(node, R"(["KEY", "KEY"])")) keys.push_back(parse_admin_key(as_text(key)));
    return keys;
  }

  // A name stays a name unless a file beside this one has it.
  std::string level_in(Node node) const {
    std::error_code ignored;
    const bool is_path = typed_path(path_text_in(node)).has_parent_path();
    return is_path || std::filesystem::is_regular_file(path_in(node), ignored) ? path_in(node)
                                                                               : path_text_in(node);
  }

  std::vector<ServerSettings::Entry> playlist_in(Node list) const {
    std::vector<ServerSettings::Entry> entries;
    for (Node item : list_in(list, R"(["LEVEL", { level = "LEVEL", mode = "rush" }])")) {
      ServerSettings::Entry& to = entries.emplace_back();
      if (!item.is_table()) {
        to.level = level_in(item);
        continue;
      }
      TableReader keys(*item.as_table());
      keys.read("level", [&](Node node) { to.level = level_in(node); });
      keys.read("mode", [&](Node node) { to.mode = parse_mode(as_text(node)); });
      keys.read("rows", [&](Node node) { to.rows = parse_rows(as_text(node)); });
      keys.refuse_unknown_keys(
          " in a playlist entry (the server's own keys go above the first [[playlist]])");
      if (to.level.empty()) throw TomlError(item.source(), "this playlist entry has no level");
    }
    return entries;
  }

  std::filesystem::path file_;
};

}  // namespace

ServerSettings read_config_file(const std::filesystem::path& file) {
  try {
    return ConfigReader(file).read();
  } catch (const TomlError& error) {
    throw Error("{}, {}", file.string(), error.what());
  }
}

}  // namespace sidelong
