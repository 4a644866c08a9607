#include "client/settings/settings.hpp"

#include <algorithm>
#include <sstream>

#include <toml++/toml.h>

#include "shared/base/error.hpp"
#include "shared/base/files.hpp"
#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr std::size_t most_settings_bytes = 1 << 20;
constexpr std::size_t path_characters = 4096;

// Names each setting once, for both the reader and the writer.
void describe(auto& file, auto& settings) {
  file.section("sound", [&](auto& sound) {
    sound.number("music", settings.music_volume, 0, 100);
    sound.number("effects", settings.effects_volume, 0, 100);
  });
  file.section("display", [&](auto& display) {
    display.flag("fullscreen", settings.fullscreen);
    display.flag("stacked", settings.stacked);
    display.flag("reduced_motion", settings.reduced_motion);
    display.flag("best_run_ghost", settings.best_run_ghost);
  });
  file.section("pads", [&](auto& pads) {
    pads.number("dead_zone", settings.dead_zone, Settings::least_dead_zone, Settings::most_dead_zone);
    pads.flag("rumble", settings.rumble);
  });
  file.section("picker", [&](auto& picker) {
    picker.text("level", settings.level, path_characters);
    picker.text("mode", settings.mode, path_characters);
    picker.number("bots", settings.bots, 0, Settings::most_bots);
    picker.number("bot_strength", settings.bot_strength, 0, 2);
  });
  file.section("online", [&](auto& online) {
    online.text("server_name", settings.server_name, limits::server_name_characters);
    online.number("port", settings.port, 1, UINT16_MAX);
    online.list("recent", settings.recent_addresses,
                [](const std::string& address) { return clean_text(address, Settings::address_characters); });
  });
  for (std::size_t seat = 0; seat < limits::seats; ++seat) {
    file.section(fmt::format("player{}", seat + 1), [&](auto& player) {
      player.text("name", settings.players[seat].name, limits::name_characters);
      player.number("colour", settings.players[seat].colour, 0, limits::colours - 1);
      for (const Hardware hardware : {Hardware::keyboard, Hardware::pad}) {
        player.section(hardware == Hardware::pad ? "pad" : "keys", [&](auto& layout) {
          for (std::size_t action = 0; action < actions.size(); ++action) {
            layout.list(actions[action].name, settings.bindings.of(hardware)[seat][action],
                        [&](const std::string& name) {
                          const std::optional<Control> control = control_named(hardware, name);
                          return control && !is_reserved(hardware, *control) ? *control : "";
                        });
          }
        });
      }
    });
  }
}

struct SettingsWriter {
  toml::table table;

  void section(std::string_view name, auto&& describe_section) {
    SettingsWriter inner;
    describe_section(inner);
    table.insert(name, std::move(inner.table));
  }
  void number(std::string_view name, int value, int /*least*/, int /*most*/) { table.insert(name, value); }
  void flag(std::string_view name, bool value) { table.insert(name, value); }
  void text(std::string_view name, const std::string& value, std::size_t /*most*/) {
    table.insert(name, value);
  }
  void list(std::string_view name, const std::vector<std::string>& values, auto&& /*tidy*/) {
    toml::array array;
    array.insert(array.end(), values.begin(), values.end());
    table.insert(name, std::move(array));
  }
};

// Erases what it reads, so that what is left is unknown.
struct SettingsReader {
  toml::table& table;

  void take(std::string_view name, std::string_view expected, auto&& read) {
    toml::node* node = table.get(name);
    if (!node) return;
    if (!read(*node)) throw Error("line {}: {} must be {}", node->source().begin.line, name, expected);
    table.erase(name);
  }
  void finish() const {
    if (table.empty()) return;
    const toml::key& name = table.cbegin()->first;
    throw Error("line {}: there is no setting called \"{}\"", name.source().begin.line,
                clean_text(name.str(), 40));
  }

  void section(std::string_view name, auto&& describe_section) {
    take(name, "a [table]", [&](toml::node& node) {
      if (!node.is_table()) return false;
      SettingsReader inner{*node.as_table()};
      describe_section(inner);
      inner.finish();
      return true;
    });
  }
  void number(std::string_view name, int& value, int least, int most) {
    take(name, fmt::format("a whole number from {} to {}", least, most), [&](const toml::node& node) {
      value = node.is_number() ? node.value<int>().value_or(least - 1) : least - 1;
      return value >= least && value <= most;
    });
  }
  void flag(std::string_view name, bool& value) {
    take(name, "true or false", [&](const toml::node& node) {
      value = node.value_or(false);
      return node.is_boolean();
    });
  }
  void text(std::string_view name, std::string& value, std::size_t most) {
    take(name, "text in quotes", [&](const toml::node& node) {
      value = clean_text(node.value_or(std::string()), most);
      return node.is_string();
    });
  }
  // `tidy` gives an entry's proper form, or nothing if it has none. One entry needs no brackets.
  void list(std::string_view name, std::vector<std::string>& values, auto&& tidy) {
    take(name, "a list of names in quotes", [&](const toml::node& node) {
      values.clear();
      const auto add = [&](const toml::node& entry) {
        if (!entry.is_string()) return false;
        const std::string written = entry.value_or(std::string());
        if (!values.emplace_back(tidy(written)).empty()) return true;
        throw Error("line {}: {} cannot be \"{}\"", entry.source().begin.line, name, clean_text(written, 40));
      };
      return node.is_array() ? std::all_of(node.as_array()->begin(), node.as_array()->end(), add) : add(node);
    });
  }
};

void refuse_clashes(const Bindings& bindings, Hardware hardware) {
  for (std::size_t layout = 0; layout < limits::seats; ++layout) {
    for (std::size_t action = 0; action < actions.size(); ++action) {
      for (const Control& control : bindings.of(hardware)[layout][action]) {
        if (const auto clash = find_clash(bindings, {hardware, layout, action}, control)) {
          throw Error("\"{}\" is both player {}'s {} and player {}'s {}", control, layout + 1,
                      actions[action].name, clash->layout + 1, actions[clash->action].name);
        }
      }
    }
  }
}

}  // namespace

void Settings::remember_address(const std::string& address) {
  std::vector<std::string> addresses{address};
  for (const std::string& older : recent_addresses) {
    if (older != address && addresses.size() < most_recent_addresses) addresses.push_back(older);
  }
  recent_addresses = std::move(addresses);
}

Settings parse_settings(std::string_view toml) {
  toml::table table;
  try {
    table = toml::parse(toml);
  } catch (const toml::parse_error& error) {
    throw Error("line {}: {}", error.source().begin.line, clean_text(error.description(), 200));
  }
  SettingsReader reader{table};
  int version = Settings::format_version;
  reader.number("version", version, 1, INT32_MAX);
  if (version > Settings::format_version) {
    throw Error("it is from a newer Sidelong (format {}; this one reads {})", version,
                Settings::format_version);
  }
  Settings settings;
  describe(reader, settings);
  reader.finish();
  refuse_clashes(settings.bindings, Hardware::keyboard);
  refuse_clashes(settings.bindings, Hardware::pad);
  return settings;
}

std::string format_settings(const Settings& settings) {
  SettingsWriter writer;
  writer.table.insert("version", Settings::format_version);
  describe(writer, settings);
  std::ostringstream text;
  text << toml::toml_formatter(writer.table, toml::format_flags::allow_unicode_strings) << '\n';
  return text.str();
}

SettingsFile::SettingsFile(std::filesystem::path path)
    : path_(std::move(path)), settings_(read().value_or(Settings{})), saved_(settings_) {}

void SettingsFile::save() {
  // It is read again because it may have been edited, or written by a newer version, while we ran.
  if (settings_ == saved_ || problem_) return;
  saved_ = settings_;
  if (!read()) throw Error("{}", *problem_);
  write_file(path_, bytes_of(format_settings(settings_)));
}

std::optional<Settings> SettingsFile::read() {
  std::error_code ignored;
  if (!std::filesystem::exists(path_, ignored)) return Settings{};
  try {
    return parse_settings(text_of(read_file(path_, most_settings_bytes)));
  } catch (const Error& error) {
    problem_ = fmt::format(
        "cannot use {}: {}. It is left as it is, and no settings are saved until you mend or "
        "remove it",
        path_.string(), error.what());
    return std::nullopt;
  }
}

}  // namespace sidelong
