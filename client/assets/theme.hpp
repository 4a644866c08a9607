#pragma once

#include <array>
#include <string_view>

#include "client/canvas/colour.hpp"

namespace sidelong {

enum class ThemeId { dusk, meadow, night, cave };

inline constexpr int theme_count = 4;

// The colours of a band of landscape, which fades from its crest to the mist at its foot.
struct HazeGradient {
  Colour crest;
  Colour foot;
};

struct Theme {
  ThemeId id = ThemeId::dusk;
  std::string_view name;

  std::array<Colour, 3> sky;  // from the top to the horizon
  Colour sun;
  Colour cloud;
  HazeGradient mountains;
  Colour mountain_shade;
  Colour snow;
  std::array<HazeGradient, 3> hills;  // from far to near
  Colour foreground;
  Colour mote;

  Colour rock;  // the inside of the ground
  Colour soil;
  Colour crust;  // the outside of the ground
  Colour turf;
  Colour turf_light;
  Colour leaf;
  Colour blossom;
  Colour wood;
};

const Theme& theme_of(ThemeId id);
// Returns the theme called `name`, or the first theme if the name is empty or unknown.
const Theme& theme_named(std::string_view name);

// Packs a theme into a figure's variant. Dividing the result by `theme_count` gives `variant` back.
constexpr int themed(ThemeId theme, int variant) { return variant * theme_count + static_cast<int>(theme); }
const Theme& theme_in(int themed_variant);

}  // namespace sidelong
