#pragma once

#include <chrono>

#include "client/screens/stack/screen_stack.hpp"

// Protects screens that appear by themselves from presses that were meant for the game.
namespace sidelong {

// How long a player needs to notice a screen that came without warning.
inline constexpr Time reaction_time = std::chrono::milliseconds(500);

// Wraps a menu or dialog so that it ignores every burst of presses that began before `cutoff`.
ScreenPtr with_mash_guard(ScreenPtr screen, Time cutoff);

// Covers the hints with a request to let go, while such a burst goes on.
void show_mash_notice(const ScreenStack& stack, Ui& ui, Time cutoff);

}  // namespace sidelong
