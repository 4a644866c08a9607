#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "shared/sim/event.hpp"

namespace sidelong {

// How two viewports share the window.
enum class Split { side_by_side, stacked };
inline constexpr std::array<std::string_view, 2> split_names{"side-by-side", "stacked"};

// `fit` and `stretch` show the whole map: with square cells, or filling the viewport.
enum class ViewMode { follow, fit, stretch };
inline constexpr std::array<std::string_view, 3> view_mode_names{"follow", "fit", "stretch"};

// The labels that replace {left}, {jump} and so on in a sign's text.
struct ControlLabels {
  std::string left = "A";
  std::string right = "D";
  std::string jump = "Space";
  std::string down = "S";
  std::string dash = "Shift";
  std::string pin = "Q";
  std::string call = "E";
};

struct FollowedPlayer {
  PlayerId id = no_player;
  ControlLabels controls;
};

struct ViewOptions {
  // The players to follow: up to four, with a viewport each. With none, the whole map is shown.
  std::vector<FollowedPlayer> followed;
  Split split = Split::side_by_side;
  ViewMode view = ViewMode::follow;
  double rotate_degrees = 0;  // anticlockwise
  bool reduced_motion = false;
  bool debug = false;  // the debug overlay (F3)
  bool hud = true;
  bool clock = true;      // off where nobody should feel hurried
  double text_scale = 1;  // of signs and the HUD
};

}  // namespace sidelong
