#include "client/input/bindings.hpp"

#include <algorithm>
#include <utility>

#include <SDL.h>

namespace sidelong {

Layouts default_layouts(Hardware hardware) {
  if (hardware == Hardware::pad) {
    const Layout pad{{{"-leftx", "dpleft"},
                      {"+leftx", "dpright"},
                      {"a"},
                      {"+lefty", "dpdown"},
                      {"x", "b"},
                      {"rightshoulder", "leftshoulder", "+righttrigger", "+lefttrigger"}}};
    return {pad, pad, pad, pad};
  }
  return {Layout{{{"A"}, {"D"}, {"Space", "W"}, {"S"}, {"Left Shift"}, {"Q"}}},
          Layout{{{"Left"}, {"Right"}, {"Up"}, {"Down"}, {"Right Shift"}, {"Right Ctrl"}}},
          Layout{{{"J"}, {"L"}, {"I"}, {"K"}, {"H"}, {"U"}}},
          Layout{{{"Keypad 4"}, {"Keypad 6"}, {"Keypad 8"}, {"Keypad 5"}, {"Keypad 0"}, {"Keypad 7"}}}};
}

Keys keys_for(const Layout& layout, const Control& control) {
  for (std::size_t action = 0; action < actions.size(); ++action) {
    if (std::ranges::count(layout[action], control) > 0) return actions[action].key;
  }
  return 0;
}

std::optional<Slot> find_clash(const Bindings& bindings, Slot slot, const Control& control) {
  for (std::size_t layout = 0; layout < limits::seats; ++layout) {
    if (slot.hardware == Hardware::pad && layout != slot.layout) continue;
    for (std::size_t action = 0; action < actions.size(); ++action) {
      const Slot rival{slot.hardware, layout, action};
      if (rival != slot && std::ranges::count(bindings.of(slot.hardware)[layout][action], control) > 0) {
        return rival;
      }
    }
  }
  return std::nullopt;
}

std::optional<Slot> rebind(Bindings& bindings, Slot slot, const Control& control) {
  const std::optional<Slot> clash = find_clash(bindings, slot, control);
  Layouts& layouts = bindings.of(slot.hardware);
  const std::vector<Control> old = std::exchange(layouts[slot.layout][slot.action], {control});
  if (clash) {
    std::vector<Control>& robbed = layouts[clash->layout][clash->action];
    std::erase(robbed, control);
    if (robbed.empty() && !old.empty()) robbed = {old.front()};
  }
  return clash;
}

bool is_reserved(Hardware hardware, const Control& control) {
  if (hardware == Hardware::pad) return control == "start" || control == "guide";
  return control == "Escape" || control == "Return" || control == "F3" || control == "F11";
}

std::optional<Control> control_named(Hardware hardware, const std::string& name) {
  if (hardware == Hardware::keyboard) {
    const SDL_Scancode code = SDL_GetScancodeFromName(name.c_str());
    if (code == SDL_SCANCODE_UNKNOWN) return std::nullopt;
    return SDL_GetScancodeName(code);
  }
  if (name.starts_with('+') || name.starts_with('-')) {
    const char* axis = SDL_GameControllerGetStringForAxis(SDL_GameControllerGetAxisFromString(name.c_str()));
    return axis ? std::optional(name.front() + std::string(axis)) : std::nullopt;
  }
  const char* button =
      SDL_GameControllerGetStringForButton(SDL_GameControllerGetButtonFromString(name.c_str()));
  return button ? std::optional<Control>(button) : std::nullopt;
}

std::string control_title(Hardware hardware, const Control& control) {
  if (hardware == Hardware::keyboard) return control == "Return" ? "Enter" : control;
  constexpr auto titles = std::to_array<std::pair<std::string_view, std::string_view>>({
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
  for (const auto& [name, title] : titles) {
    if (name == control) return std::string(title);
  }
  return control;
}

}  // namespace sidelong
