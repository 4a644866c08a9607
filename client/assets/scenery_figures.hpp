#pragma once

#include "client/canvas/shape_painter.hpp"

// The landscape's parts. Most are in shades of white, and take the colour of the band that they stand on.
namespace sidelong {

inline constexpr int tree_kinds = 3;
inline constexpr int cloud_kinds = 3;
inline constexpr int frond_kinds = 3;

extern const Figure sun_figure;           // by theme
extern const Figure cloud_figure;         // by kind
extern const Figure snow_cap_figure;      // fills the triangle (0, 0), (−1, −1), (1, −1)
extern const Figure tree_figure;          // by themed kind; stands on the origin
extern const Figure distant_tree_figure;  // the same, small and plain
extern const Figure landmark_figure;      // by theme
extern const Figure sails_figure;         // for the meadow's windmill
extern const Figure windows_figure;       // for the night's castle
extern const Figure balloon_figure;
extern const Figure bird_figure;
extern const Figure frond_figure;  // by kind, for the foreground

inline constexpr double sun_radius = 2;
inline constexpr Vec2 windmill_hub{0, 2};

}  // namespace sidelong
