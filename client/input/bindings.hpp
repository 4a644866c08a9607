#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/protocol/limits.hpp"
#include "shared/sim/keys.hpp"

namespace sidelong {

// A key's place, by SDL's name for it on a US layout ("Left Shift"), or part of a pad as SDL's mappings write
// it ("a", "-leftx").
using Control = std::string;

enum class Hardware { keyboard, pad };

// Whose names a pad has on its buttons.
enum class PadFamily { xbox, nintendo, playstation };

struct Action {
  Keys key = 0;
  std::string_view name;  // in the settings file
  std::string_view title;
  int since = 1;  // the version of the settings file that added it
};

inline constexpr std::array actions{
    Action{key::left, "left", "Left"},          Action{key::right, "right", "Right"},
    Action{key::jump, "jump", "Jump"},          Action{key::down, "down", "Down"},
    Action{key::dash, "dash", "Dash"},          Action{key::pin, "pin", "Pin"},
    Action{key::call, "call", "Call, swap", 2}, Action{key::respawn, "back", "Go back", 2},
};

constexpr std::size_t action_index(Keys key) {
  return std::ranges::find(actions, key, &Action::key) - actions.begin();
}

// The controls for each of `actions`.
using Layout = std::array<std::vector<Control>, actions.size()>;
using Layouts = std::array<Layout, limits::seats>;

Layouts default_layouts(Hardware hardware);

// One action of one layout.
struct BindingSlot {
  Hardware hardware = Hardware::keyboard;
  std::size_t layout = 0;
  std::size_t action = 0;

  bool operator==(const BindingSlot&) const = default;
};

struct Bindings {
  Layouts keyboard = default_layouts(Hardware::keyboard);  // four sets of keys, one a player
  Layouts pads = default_layouts(Hardware::pad);           // by seat, whichever pad sits there

  Layouts& of(Hardware hardware) { return hardware == Hardware::pad ? pads : keyboard; }
  const Layouts& of(Hardware hardware) const { return hardware == Hardware::pad ? pads : keyboard; }
  std::vector<Control>& at(BindingSlot slot) { return of(slot.hardware)[slot.layout][slot.action]; }
  const std::vector<Control>& at(BindingSlot slot) const {
    return of(slot.hardware)[slot.layout][slot.action];
  }

  bool operator==(const Bindings&) const = default;
};

// Returns the game key that the control drives in the layout, or 0.
Keys keys_for(const Layout& layout, const Control& control);

// Returns another slot that already has the control. Players share the keyboard, and do not share a pad.
std::optional<BindingSlot> find_clash(const Bindings& bindings, BindingSlot slot, const Control& control);

// Makes the control the slot's only one. A slot that this leaves with none gets the first slot's old control.
// Returns the slot that it was taken from.
std::optional<BindingSlot> rebind(Bindings& bindings, BindingSlot slot, const Control& control);

// Whether the menus need the control, so that no action can have it.
bool is_reserved(Hardware hardware, const Control& control);

// Returns the control with this name or title, ignoring case.
std::optional<Control> control_named(Hardware hardware, const std::string& name);

// These return the names that players see: "Keys 2", "Jump in Keys 2" and "LB".
std::string layout_title(Hardware hardware, std::size_t layout);
std::string slot_title(BindingSlot slot);
std::string control_title(Hardware hardware, const Control& control, PadFamily family = PadFamily::xbox);

}  // namespace sidelong
