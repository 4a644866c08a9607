#include "shared/os/game_system.hpp"

#include <clocale>
#include <cstdlib>
#include <string_view>

#include <langinfo.h>

#include "shared/base/error.hpp"

// Xlib's macros would break the headers above.
#include <SDL.h>
#include <SDL_syswm.h>
#include <X11/extensions/scrnsaver.h>
// ALSA's header declares snd_lib_error_set_local outside its own extern "C".
extern "C" {
#include <alsa/asoundlib.h>
}

namespace sidelong {
namespace {

bool has_utf8_locale() {
  locale_t own = newlocale(LC_ALL_MASK, "", nullptr);
  if (!own) return false;
  const bool is_utf8 = std::string_view(nl_langinfo_l(CODESET, own)) == "UTF-8";
  freelocale(own);
  return is_utf8;
}

auto x11_of(SDL_Window* window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  SDL_GetWindowWMInfo(window, &info);
  return info.info.x11;
}

}  // namespace

void prepare_game_environment() {
  // In any other locale, X's dead keys compose only Latin-1.
  if (!has_utf8_locale()) setenv("LC_ALL", "C.UTF-8", 1);

  // SFML draws on X11 alone, which Wayland desktops have too.
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv("SDL_VIDEO_X11_WMCLASS", "Sidelong", 0);
  // Or KDE would turn its effects off for all windows while the game is open.
  setenv("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0", 0);
}

void start_video() {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) return;
  const std::string name = XDisplayName(nullptr);
  throw Error("there is no display ({}); run this on a desktop, or under xvfb-run",
              name.empty() ? "DISPLAY is not set" : "cannot open " + name);
}

void lend_window(SDL_Window* window, const std::function<void(std::uintptr_t)>& attach) {
  // SFML asks for the window's events too. X refuses that, as we want, but Xlib would exit over it.
  const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  attach(x11_of(window).window);
  XSetErrorHandler(usual);
}

bool has_window_manager(SDL_Window* window) {
  Display* const display = x11_of(window).display;
  XWindowAttributes root{};
  XGetWindowAttributes(display, XDefaultRootWindow(display), &root);
  return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

void allow_screen_saver(SDL_Window* window) {
  SDL_EnableScreenSaver();
  // Where no desktop answers on D-Bus, SDL 2 suspends X's own saver and never resumes it.
  Display* const display = x11_of(window).display;
  if (int ignored = 0; XScreenSaverQueryExtension(display, &ignored, &ignored))
    XScreenSaverSuspend(display, False);
}

void silence_sound_errors() {
  snd_lib_error_set_local([](const char*, int, const char*, int, const char*, va_list) {});
}

// A desktop keeps what its programs print in its log.
void show_unprinted_error(const std::string& /*text*/) {}

}  // namespace sidelong
