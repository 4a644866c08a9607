#include "client/input/bindings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "shared/base/text.hpp"

namespace sidelong {
namespace {

constexpr auto pad_titles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"a", "A"},
    {"b", "B"},
    {"x", "X"},
    {"y", "Y"},
    {"back", "Select"},
    {"start", "Start"},
    {"leftshoulder", "LB"},
    {"rightshoulder", "RB"},
    {"+lefttrigger", "LT"},
    {"+righttrigger", "RT"},
    {"leftstick", "L3"},
    {"rightstick", "R3"},
    {"dpleft", "D-pad left"},
    {"dpright", "D-pad right"},
    {"dpup", "D-pad up"},
    {"dpdown", "D-pad down"},
    {"-leftx", "Left"},
    {"+leftx", "Right"},
    {"-lefty", "Up"},
    {"+lefty", "Down"},
    {"-rightx", "R-stick left"},
    {"+rightx", "R-stick right"},
    {"-righty", "R-stick up"},
    {"+righty", "R-stick down"},
});

struct OtherTitles {
  std::string_view control;
  std::string_view nintendo;
  std::string_view playstation;
};
constexpr auto other_pad_titles = std::to_array<OtherTitles>({
    {"a", "B", "Cross"},
    {"b", "A", "Circle"},
    {"x", "Y", "Square"},
    {"y", "X", "Triangle"},
    {"back", "Minus", "Share"},
    {"start", "Plus", "Options"},
    {"leftshoulder", "L", "L1"},
    {"rightshoulder", "R", "R1"},
    {"+lefttrigger", "ZL", "L2"},
    {"+righttrigger", "ZR", "R2"},
});

constexpr auto untitled_pad_buttons = std::to_array<std::string_view>(
    {"guide", "misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"});

// The keys that every window and browser reports.
std::vector<Control> key_names() {
  std::vector<Control> names{"Return",      "Escape",    "Backspace",      "Tab",      "Space",
                             "CapsLock",    "Insert",    "Home",           "PageUp",   "Delete",
                             "End",         "PageDown",  "Right",          "Left",     "Down",
                             "Up",          "Left Ctrl", "Left Shift",     "Left Alt", "Right Ctrl",
                             "Right Shift", "Right Alt", "Intl Backslash", "Intl Ro",  "Intl Yen"};
  for (const char letter : std::string_view(R"(ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[]\;'`,./)"))
    names.push_back({letter});
  for (const char letter : std::string_view("0123456789/*-+."))
    names.push_back(fmt::format("Keypad {}", letter));
  for (int number = 1; number <= 12; ++number) names.push_back(fmt::format("F{}", number));
  return names;
}

}  // namespace

Layouts default_layouts(Hardware hardware) {
  if (hardware == Hardware::pad) {
    const Layout pad{{{"-leftx", "dpleft"},
                      {"+leftx", "dpright"},
                      {"a"},
                      {"+lefty", "dpdown"},
                      {"x", "b"},
                      {"rightshoulder", "leftshoulder", "+righttrigger", "+lefttrigger"},
                      {"y"},
                      {"back"}}};
    return {pad, pad, pad, pad};
  }
  return {
      Layout{{{"A"}, {"D"}, {"Space", "W"}, {"S"}, {"Left Shift"}, {"Tab", "Q"}, {"E"}, {"G"}}},
      Layout{{{"Left"}, {"Right"}, {"Up"}, {"Down"}, {"Right Shift"}, {"Right Ctrl"}, {"/"}, {"Backspace"}}},
      Layout{{{"J"}, {"L"}, {"I"}, {"K"}, {"H"}, {"U"}, {"O"}, {"M"}}},
      Layout{{{"Keypad 4"},
              {"Keypad 6"},
              {"Keypad 8"},
              {"Keypad 5"},
              {"Keypad 0"},
              {"Keypad 7"},
              {"Keypad 9"},
              {"Keypad -"}}}};
}

Keys keys_for(const Layout& layout, const Control& control) {
  for (std::size_t action = 0; action < actions.size(); ++action) {
    if (std::ranges::count(layout[action], control) > 0) return actions[action].key;
  }
  return 0;
}

std::optional<BindingSlot> find_clash(const Bindings& bindings, BindingSlot slot, const Control& control) {
  for (std::size_t layout = 0; layout < limits::seats; ++layout) {
    if (slot.hardware == Hardware::pad && layout != slot.layout) continue;
    for (std::size_t action = 0; action < actions.size(); ++action) {
      const BindingSlot other{slot.hardware, layout, action};
      if (other != slot && std::ranges::count(bindings.at(other), control) > 0) {
        return other;
      }
    }
  }
  return std::nullopt;
}

std::optional<BindingSlot> rebind(Bindings& bindings, BindingSlot slot, const Control& control) {
  const std::optional<BindingSlot> clash = find_clash(bindings, slot, control);
  const std::vector<Control> old = std::exchange(bindings.at(slot), {control});
  if (clash) {
    std::vector<Control>& displaced = bindings.at(*clash);
    std::erase(displaced, control);
    if (displaced.empty() && !old.empty()) displaced = {old.front()};
  }
  return clash;
}

bool is_reserved(Hardware hardware, const Control& control) {
  if (hardware == Hardware::pad) return control == "start" || control == "guide";
  return control == "Escape" || control == "Return" || control == "F3" || control == "F11";
}

std::optional<Control> control_named(Hardware hardware, const std::string& name) {
  const std::string wanted = lower_case(name);
  if (hardware == Hardware::keyboard) {
    static const std::vector<Control> keys = key_names();
    const auto key = std::ranges::find(keys, wanted, lower_case);
    return key == keys.end() ? std::nullopt : std::optional(*key);
  }
  for (const auto& [control, title] : pad_titles) {
    if (wanted == control || wanted == lower_case(title)) return Control(control);
  }
  return std::ranges::count(untitled_pad_buttons, wanted) > 0 ? std::optional(wanted) : std::nullopt;
}

std::string layout_title(Hardware hardware, std::size_t layout) {
  return fmt::format("{} {}", hardware == Hardware::pad ? "Pad" : "Keys", layout + 1);
}

std::string slot_title(BindingSlot slot) {
  return fmt::format("{} in {}", actions[slot.action].title, layout_title(slot.hardware, slot.layout));
}

std::string control_title(Hardware hardware, const Control& control, PadFamily family) {
  if (hardware == Hardware::keyboard) return control == "Return" ? "Enter" : control;
  for (const auto& [name, nintendo, playstation] : other_pad_titles) {
    if (name == control && family != PadFamily::xbox)
      return std::string(family == PadFamily::nintendo ? nintendo : playstation);
  }
  for (const auto& [name, title] : pad_titles) {
    if (name == control) return std::string(title);
  }
  return control;
}

}  // namespace sidelong
