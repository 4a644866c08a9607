#pragma once

#include <cstdint>
#include <functional>
#include <string>

struct SDL_Window;

// What the game's window and sound need of the system, beyond SDL and SFML.
namespace sidelong {

// Sets environment variables, so call it before any thread starts.
void prepare_game_environment();

// Starts SDL's video on the one window system that SFML draws on. Throws Error if there is no display.
void start_video();

// Calls `attach` with the system's handle of the window, for SFML to draw in.
void lend_window(SDL_Window* window, const std::function<void(std::uintptr_t)>& attach);

// False on a bare X server, such as a kiosk's, where a window must size itself.
bool has_window_manager(SDL_Window* window);

// Undoes SDL_DisableScreenSaver.
void allow_screen_saver(SDL_Window* window);

// Keeps the system's sound library from printing, on this thread, that it finds no device.
void silence_sound_errors();

// Shows the error in a box if the game was started with nowhere to print it, as by a double click on Windows.
void show_unprinted_error(const std::string& text);

}  // namespace sidelong
