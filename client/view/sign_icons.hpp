#pragma once

#include <optional>

#include "client/canvas/pen.hpp"
#include "shared/level/level.hpp"

namespace sidelong {

// A small picture that goes before a word of a sign, so that a reader need not tell colours apart.
struct SignIcon {
  const Figure* figure = nullptr;
  int variant = 0;
  Transform place;  // from the figure to a square one cell across, centred on the origin
};

// Returns the icon for a word that names something in the level: "blue" or "glass" for a far layer, "pink" or
// "diamond" for a near one, or a lantern's emblem. Case, plurals and punctuation are ignored.
std::optional<SignIcon> sign_icon_for(const Level& level, std::string_view word);

}  // namespace sidelong
