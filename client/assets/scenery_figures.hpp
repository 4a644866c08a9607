#pragma once

#include "client/canvas/shape_painter.hpp"

// The parts of the background landscape. Most are in shades of white, and are tinted with the colour of the
// band of hills that they stand on.
namespace sidelong {

inline constexpr int tree_kinds = 3;
inline constexpr int cloud_kinds = 3;
inline constexpr int frond_kinds = 3;

extern const Figure sun_figure;           // variant: a ThemeId
extern const Figure cloud_figure;         // variant: the kind
extern const Figure snow_cap_figure;      // fills the triangle (0, 0), (−1, −1), (1, −1)
extern const Figure tree_figure;          // variant: themed(theme, kind); stands on the origin
extern const Figure distant_tree_figure;  // like tree_figure, but small and plain
extern const Figure landmark_figure;      // variant: a ThemeId
extern const Figure sails_figure;         // the sails of the meadow theme's windmill
extern const Figure windows_figure;       // the windows of the night theme's castle
extern const Figure balloon_figure;
extern const Figure bird_figure;
extern const Figure stalactite_figure;  // variants 0 and 1; hangs from the origin
extern const Figure frond_figure;       // variant: the kind; a foreground plant

inline constexpr double sun_radius = 2;
inline constexpr Vec2 windmill_hub{0, 2};

}  // namespace sidelong
