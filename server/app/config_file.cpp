#include "server/app/config_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/limits.hpp"

namespace sidelong {
namespace {

constexpr std::size_t largest_config_file = 1 << 20;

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

std::size_t number_in(const toml::node& node, std::size_t least, std::size_t most) {
  const std::optional<std::size_t> number = node.is_number() ? node.value<std::size_t>() : std::nullopt;
  if (!number || *number < least || *number > most) {
    throw Error("it must be a whole number from {} to {}, with no quotes", least, most);
  }
  return *number;
}

bool truth_in(const toml::node& node) {
  if (!node.is_boolean()) throw Error("it must be true or false, with no quotes");
  return node.as_boolean()->get();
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
    read_keys(
        table, "",
        {{"name", [&](Node node) { to.name = text_in(node); }},
         {"bind", [&](Node node) { to.bind = text_in(node); }},
         {"port", [&](Node node) { to.port = number_in(node, 0, UINT16_MAX); }},
         {"max_players", [&](Node node) { to.max_players = number_in(node, 1, limits::players); }},
         {"max_per_address", [&](Node node) { to.max_per_address = number_in(node, 1, most_per_address); }},
         {"bots", [&](Node node) { to.bots = number_in(node, 0, limits::players); }},
         {"bot_strength", [&](Node node) { to.bot_strength = parse_strength(text_in(node)); }},
         {"password", [&](Node node) { to.password = password_in(node); }},
         {"password_file", [&](Node node) { to.password_file = path_in(node); }},
         {"admins", [&](Node node) { to.admins = admins_in(node); }},
         {"playlist", [&](Node node) { to.playlist = playlist_in(node); }},
         {"mode", [&](Node node) { to.mode = parse_mode(text_in(node)); }},
         {"rows", [&](Node node) { to.rows = parse_rows(text_in(node)); }},
         {"http", [&](Node node) { to.http = parse_http_address(text_in(node)); }},
         {"record", [&](Node node) { to.record = path_in(node); }},
         {"data_dir", [&](Node node) { to.data_dir = path_in(node); }},
         {"forward_port", [&](Node node) { to.forward_port = truth_in(node); }},
         {"agones", [&](Node node) { to.agones = truth_in(node); }},
         {"agones_empty_seconds",
          [&](Node node) { to.agones_empty_seconds = number_in(node, 1, most_empty_seconds); }}});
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
      return toml::parse(text_of(read_file(file_, largest_config_file)));
    } catch (const toml::parse_error& error) {
      throw fault_at(error.source(), error.description());
    }
  }

  void read_keys(const toml::table& table, std::string_view where, const KeyReaders& readers) const {
    for (const auto& [key, node] : table) {
      std::string name(key.str());
      std::ranges::replace(name, '-', '_');  // as the flags spell it
      if (name != key.str() && table.contains(name)) throw fault_at(key.source(), name + " is given twice");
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

  std::string path_in(const toml::node& node) const { return file_.parent_path() / text_in(node); }

  static std::string password_in(const toml::node& node) {
    std::string password = text_in(node);
    if (password.size() > limits::password_bytes) throw Error("it is over {} bytes", limits::password_bytes);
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
    const bool is_path = std::filesystem::path(text_in(node)).has_parent_path();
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
