#pragma once

#include <cstdint>

namespace sidelong {

// The keys that one seat holds during one tick: all that a client tells the server about its play.
using Keys = std::uint8_t;

namespace key {
inline constexpr Keys left = 1;
inline constexpr Keys right = 2;
inline constexpr Keys jump = 4;
inline constexpr Keys down = 8;
inline constexpr Keys dash = 16;
inline constexpr Keys pin = 32;
inline constexpr Keys respawn = 64;  // back to the checkpoint, as if by a hazard
inline constexpr Keys all = 127;     // that move a player
inline constexpr Keys call = 128;  // signals "here!" to friends; swaps bodies for a lone player on a journey
}  // namespace key

// Returns −1 for left, 1 for right, or 0.
constexpr int direction_of(Keys keys) { return ((keys & key::right) != 0) - ((keys & key::left) != 0); }

}  // namespace sidelong
