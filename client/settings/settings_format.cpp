// Converts Settings to and from the text of settings.toml.
#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/settings/settings.hpp"
#include "client/settings/toml_edit.hpp"
#include "shared/base/error.hpp"
#include "shared/base/text.hpp"
#include "shared/protocol/match_state.hpp"
#include "shared/toml/toml_reader.hpp"

namespace sidelong {
namespace {

constexpr std::size_t path_characters = 4096;

// The words for the values 0, 1 and so on of an enum or a number.
using EnumNames = std::vector<std::string>;

EnumNames enum_names(std::size_t count, auto&& name_at) {
  EnumNames words(count);
  for (std::size_t index = 0; index < count; ++index) words[index] = lower_case(name_at(index));
  return words;
}

EnumNames enum_names(const auto& names) { return {names.begin(), names.end()}; }

void describe_layout(auto& table, Hardware hardware, auto& layout) {
  for (std::size_t action = 0; action < actions.size(); ++action) {
    const bool has_newer_key = std::ranges::any_of(
        layout[action], [](const Control& control) { return control.starts_with("Intl "); });
    table.since(has_newer_key ? 2 : actions[action].since);
    table.list(actions[action].name, layout[action], [&](const std::string& name) {
      const std::optional<Control> control = control_named(hardware, name);
      if (!control) {
        throw Error("the game knows no {} called {}; use the names on a US keyboard or an Xbox pad",
                    hardware == Hardware::pad ? "button" : "key", in_quotes(name));
      }
      if (is_reserved(hardware, *control)) throw Error("the menus need {}", in_quotes(name));
      return *control;
    });
  }
}

// Names each setting once, for both the reader and the writer. `since` gives the version of the file that the
// next setting needs.
void describe(auto& file, auto& settings) {
  file.section("sound", [&](auto& sound) {
    sound.number("music", settings.music_volume, 0, 100);
    sound.number("effects", settings.effects_volume, 0, 100);
  });
  file.section("display", [&](auto& display) {
    display.flag("fullscreen", settings.fullscreen);
    display.word("split", settings.split, enum_names(split_names));
    display.flag("reduced_motion", settings.reduced_motion);
    display.flag("best_run_ghost", settings.best_run_ghost);
    display.since(2);
    display.number("text_size", settings.text_size, 100, Settings::max_text_size);
  });
  file.section("pads", [&](auto& pads) {
    pads.number("dead_zone", settings.dead_zone, Settings::min_dead_zone, Settings::max_dead_zone);
    pads.flag("rumble", settings.rumble);
  });
  file.section("picker", [&](auto& picker) {
    picker.text("level", settings.level, path_characters, clean_text);
    picker.since(traits_of(settings.mode).min_rules > 1 ? 2 : 1);
    picker.word("mode", settings.mode,
                enum_names(all_modes.size(), [](std::size_t mode) { return mode_of(all_modes[mode]).name; }));
    picker.number("bots", settings.bots, 0, Settings::max_bots);
    picker.word("bot_strength", settings.bot_strength, enum_names(strength_names));
  });
  file.section("online", [&](auto& online) {
    online.text("server_name", settings.server_name, limits::server_name_characters, clean_input);
    online.number("port", settings.port, 1, UINT16_MAX);
    online.list("recent", settings.recent_addresses,
                [](const std::string& address) { return clean_text(address, Settings::address_characters); });
  });
  for (std::size_t seat = 0; seat < limits::seats; ++seat) {
    file.section(fmt::format("player{}", seat + 1), [&](auto& player) {
      player.text("name", settings.players[seat].name, limits::name_characters, clean_input);
      player.word("colour", settings.players[seat].colour, enum_names(limits::colours, colour_name));
      player.since(2);
      player.flag("pin_toggles", settings.players[seat].pin_toggles);
    });
  }
  for (const Hardware hardware : {Hardware::keyboard, Hardware::pad}) {
    for (std::size_t layout = 0; layout < limits::seats; ++layout) {
      file.section(
          fmt::format("{}{}", hardware == Hardware::pad ? "pad" : "keys", layout + 1),
          [&](auto& table) { describe_layout(table, hardware, settings.bindings.of(hardware)[layout]); });
    }
  }
}

std::string toml_string(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(clean_text(text)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

struct SettingsWriter {
  struct Line {
    std::string table;
    std::string_view key;
    std::string value;  // as TOML
    int version = 1;
  };

  explicit SettingsWriter(const Settings& settings) { describe(*this, settings); }

  void section(std::string_view name, auto&& describe_section) {
    table = name;
    describe_section(*this);
  }
  void since(int version) { next_version = version; }
  void add(std::string_view key, std::string value) {
    lines.push_back({table, key, std::move(value), std::exchange(next_version, 1)});
  }
  void number(std::string_view key, int value, int /*min*/, int /*max*/) { add(key, std::to_string(value)); }
  void flag(std::string_view key, bool value) { add(key, value ? "true" : "false"); }
  void text(std::string_view key, const std::string& value, std::size_t /*max*/, auto&& /*clean*/) {
    add(key, toml_string(value));
  }
  void word(std::string_view key, auto value, const EnumNames& words) {
    add(key, toml_string(words.at(static_cast<std::size_t>(value))));
  }
  void list(std::string_view key, std::vector<std::string> values, auto&& /*normalise*/) {
    std::ranges::transform(values, values.begin(), toml_string);
    add(key, fmt::format("[{}]", fmt::join(values, ", ")));
  }

  std::string table;
  int next_version = 1;
  std::vector<Line> lines;
};

struct SettingsReader : TableReader {
  using TableReader::TableReader;
  using Node = const toml::node&;

  static void since(int /*version*/) {}

  void section(std::string_view name, auto&& describe_section) {
    read(name, [&](Node node) {
      if (!node.is_table()) throw TomlError(node.source(), fmt::format("{} must be a [table]", name));
      SettingsReader inner(*node.as_table());
      describe_section(inner);
      inner.refuse_unknown_keys();
    });
  }
  void number(std::string_view name, int& value, int min, int max) {
    read(name, [&](Node node) { value = as_int(node, min, max); });
  }
  void flag(std::string_view name, bool& value) {
    read(name, [&](Node node) { value = as_bool(node); });
  }
  void text(std::string_view name, std::string& value, std::size_t max, auto&& clean) {
    read(name, [&](Node node) { value = clean(as_text(node), max); });
  }
  template <typename Value>
  void word(std::string_view name, Value& value, const EnumNames& words) {
    read(name, [&](Node node) {
      const std::string typed = node.value_or(std::string());
      const auto found =
          std::ranges::find_if(words, [&](const std::string& one) { return is_same_word(one, typed); });
      if (found == words.end()) throw Error("it must be one of \"{}\"", fmt::join(words, "\", \""));
      value = static_cast<Value>(found - words.begin());
    });
  }
  // `normalise` returns an entry's canonical form, or throws Error. One entry needs no brackets.
  void list(std::string_view name, std::vector<std::string>& values, auto&& normalise) {
    read(name, [&](Node node) {
      values.clear();
      const toml::array* array = node.as_array();
      for (std::size_t index = 0; index < (array ? array->size() : 1); ++index) {
        const std::string entry = clean_token(as_text(array ? (*array)[index] : node));
        if (!entry.empty()) values.push_back(normalise(entry));
      }
    });
  }
};

void for_each_slot(auto&& visit) {
  for (const Hardware hardware : {Hardware::keyboard, Hardware::pad}) {
    for (std::size_t layout = 0; layout < limits::seats; ++layout) {
      for (std::size_t action = 0; action < actions.size(); ++action)
        visit(BindingSlot{hardware, layout, action});
    }
  }
}

// Reads the settings. An action that the file leaves out keeps those of its default controls that the file
// does not use elsewhere, or all of them if that would leave it none. An action that is newer than the first
// release may be left with none, since a file of that release can use its key for anything.
void read_with_default_controls(SettingsReader& reader, Settings& settings) {
  const Bindings defaults;
  const std::vector<Control> left_out{""};
  Bindings& bindings = settings.bindings;
  for_each_slot([&](BindingSlot slot) { bindings.at(slot) = left_out; });
  describe(reader, settings);
  for_each_slot([&](BindingSlot slot) {
    if (bindings.at(slot) != left_out) return;
    std::vector<Control> spare = defaults.at(slot);
    std::erase_if(spare,
                  [&](const Control& control) { return find_clash(bindings, slot, control).has_value(); });
    bindings.at(slot) = spare.empty() && actions[slot.action].since == 1 ? defaults.at(slot) : spare;
  });
}

void refuse_clashes(const Bindings& bindings) {
  for_each_slot([&](BindingSlot slot) {
    for (const Control& control : bindings.at(slot)) {
      if (const auto clash = find_clash(bindings, slot, control)) {
        throw Error("{} is both {} and {}; give one of them another",
                    in_quotes(control_title(slot.hardware, control)), slot_title(slot), slot_title(*clash));
      }
    }
  });
}

}  // namespace

Settings parse_settings(std::string_view toml) {
  const toml::table table = parse_toml(toml);
  SettingsReader reader(table);
  reader.check_version("it", Settings::format_version);
  Settings settings;
  read_with_default_controls(reader, settings);
  reader.refuse_unknown_keys();
  refuse_clashes(settings.bindings);
  return settings;
}

// A newer setting is written only once it is changed, so that an older release can use the file until then.
std::string format_settings(const Settings& settings) {
  const SettingsWriter defaults(Settings{});
  const SettingsWriter writer(settings);
  std::string text;
  std::string_view table;
  int version = 1;
  for (std::size_t index = 0; index < writer.lines.size(); ++index) {
    const SettingsWriter::Line& line = writer.lines[index];
    if (line.version > 1 && line.value == defaults.lines[index].value) continue;
    if (line.table != table) text += fmt::format("\n[{}]\n", line.table);
    table = line.table;
    version = std::max(version, line.version);
    text += fmt::format("{} = {}\n", line.key, line.value);
  }
  return fmt::format("version = {}\n{}", version, text);
}

std::string edit_settings(std::string toml, const Settings& before, const Settings& after) {
  const SettingsWriter old(before);
  const SettingsWriter fresh(after);
  for (std::size_t index = 0; index < fresh.lines.size(); ++index) {
    const auto& [table, key, value, version] = fresh.lines[index];
    if (value == old.lines[index].value) continue;
    toml = with_value(std::move(toml), table, key, value);
    if (version > 1)
      toml = with_value(std::move(toml), "", "version", std::to_string(Settings::format_version));
  }
  return toml;
}

}  // namespace sidelong
