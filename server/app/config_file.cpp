#include "server/app/config_file.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/format_version.hpp"
#include "shared/base/text.hpp"
#include "shared/program/values.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {
namespace {

constexpr int config_format = 1;
constexpr std::size_t max_config_file = 1 << 20;

// An Error that already says where it is.
class PlacedError : public Error {
 public:
  using Error::Error;
};

using KeyReaders = std::map<std::string, std::function<void(const toml::node&)>>;

std::string text_in(const toml::node& node) {
  if (!node.is_string()) throw Error("it must be text in quotes");
  return node.as_string()->get();
}

std::string digits_in(const toml::node& node) {
  if (node.is_string()) return text_in(node);
  if (!node.is_integer()) throw Error("it must be a whole number");
  return std::to_string(node.as_integer()->get());
}

std::string truth_in(const toml::node& node) {
  if (!node.is_boolean()) throw Error("it must be true or false, with no quotes");
  return node.as_boolean()->get() ? "true" : "false";
}

std::string key_named(std::string_view name) {
  std::string key = lower_case(name);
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

const toml::array& list_in(const toml::node& node, const char* example) {
  if (!node.is_array()) throw Error("it must be a list, such as {}", example);
  return *node.as_array();
}

class ConfigReader {
 public:
  explicit ConfigReader(std::filesystem::path file) : file_(std::move(file)) {}

  ServerSettings read() const {
    ServerSettings to;
    using Node = const toml::node&;
    const toml::table table = parse();
    KeyReaders readers{{"version", [](Node) {}},
                       {"password", [&](Node node) { to.password = password_in(node); }},
                       {"admins", [&](Node node) { to.admins = admins_in(node); }},
                       {"playlist", [&](Node node) { to.playlist = playlist_in(node); }}};
    for (const Setting& setting : single_settings()) {
      readers[key_named(setting.name)] = [&](Node node) { setting.take(to, value_in(node, setting.kind)); };
    }
    check_version(table);
    read_keys(table, "", readers);
    if (to.password && to.password_file)
      throw Error("{} has both password and password_file; keep one", file_.string());
    return to;
  }

 private:
  PlacedError fault_at(const toml::source_region& place, std::string_view fault) const {
    return PlacedError("{}, line {}: {}", file_.string(), place.begin.line, clean_text(fault, 500));
  }

  toml::table parse() const {
    try {
      return toml::parse(read_text_file(file_, max_config_file));
    } catch (const toml::parse_error& error) {
      throw fault_at(
          error.source(),
          fmt::format(
              R"({}; write each key once, as key = "text" in straight quotes, with / between folders)",
              error.description()));
    }
  }

  // Before the other keys, of which a newer file may have more.
  void check_version(const toml::table& table) const {
    for (const auto& [key, node] : table) {
      if (key_named(key) != "version") continue;
      const std::int64_t format = node.value_exact<std::int64_t>().value_or(0);
      if (format < 1)
        throw fault_at(key.source(),
                       fmt::format("the file's version must be {}, with no quotes", config_format));
      refuse_if_newer(file_.string(), format, config_format);
    }
  }

  void read_keys(const toml::table& table, std::string_view where, const KeyReaders& readers) const {
    std::set<std::string> seen;
    for (const auto& [key, node] : table) {
      const std::string name = key_named(key);
      if (!seen.insert(name).second) throw fault_at(key.source(), name + " is given twice");
      const auto reader = readers.find(name);
      if (reader == readers.end()) {
        std::vector<std::string> known;
        for (const auto& [known_name, unused] : readers) known.push_back(known_name);
        throw fault_at(key.source(), fmt::format("unknown key \"{}\"{}; the keys are {}", key.str(), where,
                                                 fmt::join(known, ", ")));
      }
      try {
        reader->second(node);
      } catch (const PlacedError&) {
        throw;
      } catch (const Error& error) {
        throw fault_at(node.source(), fmt::format("{}: {}", key.str(), error.what()));
      }
    }
  }

  std::string path_in(const toml::node& node) const {
    return file_.parent_path() / typed_path(text_in(node));
  }

  std::string value_in(const toml::node& node, Setting::Kind kind) const {
    switch (kind) {
      case Setting::Kind::number:
        return digits_in(node);
      case Setting::Kind::path:
        return path_in(node);
      case Setting::Kind::toggle:
        return truth_in(node);
      default:
        return text_in(node);
    }
  }

  static std::string password_in(const toml::node& node) {
    std::string password = clean_text(text_in(node));
    if (password.size() > limits::password_bytes) throw Error("it is over {} bytes", limits::password_bytes);
    if (folded(password) != folded(text_in(node))) {
      throw Error(
          R"(players could not type it: remove spaces at its ends, and put it in 'single quotes' if it has a \)");
    }
    return password;
  }

  static std::vector<Digest> admins_in(const toml::node& node) {
    std::vector<Digest> keys;
    for (const toml::node& key : list_in(node, R"(["KEY", "KEY"])"))
      keys.push_back(parse_admin_key(text_in(key)));
    return keys;
  }

  // A name stays a name unless a file beside this one has it.
  std::string level_in(const toml::node& node) const {
    std::error_code ignored;
    const bool is_path = typed_path(text_in(node)).has_parent_path();
    return is_path || std::filesystem::is_regular_file(path_in(node), ignored) ? path_in(node)
                                                                               : text_in(node);
  }

  std::vector<ServerSettings::Entry> playlist_in(const toml::node& list) const {
    std::vector<ServerSettings::Entry> entries;
    for (const toml::node& item : list_in(list, R"(["LEVEL", { level = "LEVEL", mode = "rush" }])")) {
      ServerSettings::Entry& to = entries.emplace_back();
      if (!item.is_table()) {
        to.level = level_in(item);
        continue;
      }
      read_keys(*item.as_table(),
                " in a playlist entry (the server's own keys go above the first [[playlist]])",
                {{"level", [&](const toml::node& node) { to.level = level_in(node); }},
                 {"mode", [&](const toml::node& node) { to.mode = parse_mode(text_in(node)); }},
                 {"rows", [&](const toml::node& node) { to.rows = parse_rows(text_in(node)); }}});
      if (to.level.empty()) throw fault_at(item.source(), "this playlist entry has no level");
    }
    return entries;
  }

  std::filesystem::path file_;
};

}  // namespace

ServerSettings read_config_file(const std::filesystem::path& file) { return ConfigReader(file).read(); }

}  // namespace sidelong
