#pragma once

#include <compare>
#include <optional>
#include <string>

#include "client/input/bindings.hpp"
#include "shared/base/time.hpp"
#include "shared/math/vec.hpp"

namespace sidelong {

// What one player holds: one of the keyboard's sets of keys, or a pad.
struct Device {
  Hardware hardware = Hardware::keyboard;
  int number = 0;  // the set, or the PadId

  auto operator<=>(const Device&) const = default;
};

enum class Nav { none, up, down, left, right, accept, back, start };

// One input event, as the menus see it.
struct Press {
  enum class Kind { none, button, text, erase, point, click };

  Kind kind = Kind::none;
  Hardware hardware = Hardware::keyboard;
  Control control;
  bool repeated = false;         // an auto-repeat of a held direction
  Nav nav = Nav::none;           // what it means in a menu that everybody shares
  std::optional<Device> device;  // the source; empty for the mouse, and for a key that is in no set
  Nav own_nav = Nav::none;       // what it means on that player's own card, where keys are shared out
  std::string text;              // typed or pasted, by a button or by itself
  Vec2 pointer;                  // in pixels
  Time burst_start{};            // when the device's current run of quick presses began

  // Whether this is a game key or button in a burst that began before `cutoff`, and so is still meant for
  // the game.
  bool is_mashed(Time cutoff) const { return device && nav != Nav::start && burst_start < cutoff; }
};

}  // namespace sidelong
