#pragma once

namespace sidelong {

// A sound effect.
enum class Cue {
  menu_move,
  menu_accept,
  menu_back,
  menu_error,
  join,  // a player takes a seat
  chat,
  count,
  go,
  win,
  lose,
  jump,
  wall_jump,
  land,
  dash,
  pin,
  unpin,
  coin,
  spring,
  checkpoint,
  crumble,
  stomp,
  bounce,
  spill,
  death,
  respawn,
  revive,
  press,
  release,
  pull,
  door,
  squash,
  take_lantern,
  steal_lantern,
  leave_lantern,
  flag,
  go_back,
  light,
  call,
  swap,
  finish,
};

inline constexpr int cue_count = static_cast<int>(Cue::finish) + 1;

}  // namespace sidelong
