#include "shared/os/game_system.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

#include "shared/base/error.hpp"

namespace sidelong {

void prepare_game_environment() {}

void start_video() {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw Error("there is no display: {}", SDL_GetError());
}

void lend_window(SDL_Window* window, const std::function<void(std::uintptr_t)>& attach) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  SDL_GetWindowWMInfo(window, &info);
  // SFML would queue every message of the window, and nobody reads that queue.
  const LONG_PTR own_handler = GetWindowLongPtrW(info.info.win.window, GWLP_WNDPROC);
  attach(reinterpret_cast<std::uintptr_t>(info.info.win.window));
  SetWindowLongPtrW(info.info.win.window, GWLP_WNDPROC, own_handler);
}

bool has_window_manager(SDL_Window* /*window*/) { return true; }

void allow_screen_saver(SDL_Window* /*window*/) { SDL_EnableScreenSaver(); }

void silence_sound_errors() {}

void show_unprinted_error(const std::string& text) {
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
    MessageBoxA(nullptr, text.c_str(), "Sidelong", MB_ICONERROR);
}

}  // namespace sidelong
