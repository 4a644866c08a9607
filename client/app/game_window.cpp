#include "client/app/game_window.hpp"

#include <thread>
#include <utility>

#include <SDL.h>

#include "client/app/window_input.hpp"
#include "client/canvas/image_file.hpp"
#include "client/icon/icon.hpp"
#include "shared/base/error.hpp"
#include "shared/base/owned.hpp"
#include "shared/os/files.hpp"
#include "shared/os/game_system.hpp"

namespace sidelong {
namespace {

// The cap lies a little above the monitor's rate, so that it never fights a vsync that works.
constexpr double cap_margin = 1.01;
constexpr Time pointer_linger = std::chrono::seconds(2);

int fastest_refresh_rate() {
  int fastest = 60;
  for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
    if (SDL_DisplayMode mode{}; SDL_GetDesktopDisplayMode(display, &mode) == 0)
      fastest = std::max(fastest, mode.refresh_rate);
  }
  return fastest;
}

void show_icon(SDL_Window* window) {
  Image icon = icon_picture(128);
  for (Colour& pixel : icon.pixels) pixel = unpremultiplied(pixel);
  const Owned<SDL_Surface, SDL_FreeSurface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
      icon.pixels.data(), icon.width, icon.height, 32, 4 * icon.width, SDL_PIXELFORMAT_RGBA32));
  SDL_SetWindowIcon(window, surface.get());
}

// Takes the next event that is not a pad's.
bool take_event(SDL_Event& event) {
  return SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_JOYAXISMOTION - 1) > 0 ||
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FINGERDOWN, SDL_LASTEVENT) > 0;
}

}  // namespace

GameWindow::Video::Video() {
  // Or the game would have to draw an input method's candidates.
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  start_video();
}

GameWindow::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

void GameWindow::DestroyWindow::operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }

GameWindow::GameWindow(Cell size, bool fullscreen, bool paced)
    : frame_period_(paced ? from_seconds(1 / (fastest_refresh_rate() * cap_margin)) : Time{}),
      window_(SDL_CreateWindow("Sidelong", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                               SDL_WINDOW_RESIZABLE)) {
  if (!window_) throw Error("cannot open a window: {}", SDL_GetError());
  show_icon(window_.get());
  lend_window(window_.get(), [&](std::uintptr_t handle) { surface_.emplace(handle, paced); });
  set_fullscreen(fullscreen);
}

bool GameWindow::poll(Controls& controls, Time now) {
  SDL_PumpEvents();
  for (SDL_Event event; take_event(event);) {
    switch (event.type) {
      case SDL_QUIT:
        return false;
      case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) controls.on_focus_lost();
        if (event.window.event != SDL_WINDOWEVENT_FOCUS_GAINED) break;
        is_composing_.reset();
        [[fallthrough]];
      case SDL_KEYMAPCHANGED:
        controls.set_key_labels(key_labels());
        break;
      case SDL_KEYDOWN:
      case SDL_KEYUP:
      case SDL_TEXTINPUT:
        pass_keyboard_event(event, controls, now);
        break;
      case SDL_MOUSEMOTION:
        // A pointer that only rests where the window opens must not choose a menu's row.
        if (const Cell now_at{event.motion.x, event.motion.y};
            std::exchange(pointer_, now_at).value_or(now_at) == now_at)
          break;
        [[fallthrough]];
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEWHEEL:
        pointer_moved_at_ = now;
        pass_mouse_event(event, controls);
        break;
      case SDL_DROPFILE:
        // Of several files, the first is taken.
        if (const Owned<char, SDL_free> file(event.drop.file); !dropped_file_) dropped_file_ = file.get();
        break;
      case SDL_DROPTEXT:
        SDL_free(event.drop.file);
        break;
      default:
        break;
    }
  }
  SDL_ShowCursor(now - pointer_moved_at_ < pointer_linger);
  return true;
}

void GameWindow::compose_at(const std::optional<Rect>& field) {
  if (std::exchange(is_composing_, field.has_value()) == field.has_value()) return;
  if (field) {
    SDL_Rect place{static_cast<int>(field->x), static_cast<int>(field->y), static_cast<int>(field->width),
                   static_cast<int>(field->height)};
    SDL_StartTextInput();
    SDL_SetTextInputRect(&place);
    return;
  }
  SDL_StopTextInput();
  // Plain text still comes, since a quick typist's first letter arrives before its field is drawn.
  SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

void GameWindow::set_fullscreen(bool fullscreen) {
  if (std::exchange(is_fullscreen_, fullscreen) == fullscreen) return;
  SDL_Window* const window = window_.get();
  if (has_window_manager(window)) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    return;
  }
  SDL_Rect monitor{};
  SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &monitor);
  const Cell whole{monitor.w, monitor.h};
  if (fullscreen) windowed_size_ = size();
  const Cell wanted = fullscreen ? whole : windowed_size_;
  const Cell corner = Cell{monitor.x, monitor.y} + (whole - wanted) / 2;
  SDL_SetWindowPosition(window, corner.x, corner.y);
  SDL_SetWindowSize(window, wanted.x, wanted.y);
}

void GameWindow::keep_screen_on(bool wanted) {
  if (wanted) SDL_DisableScreenSaver();
  if (!wanted && !SDL_IsScreenSaverEnabled()) allow_screen_saver(window_.get());
}

Cell GameWindow::size() const {
  Cell size;
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return {std::max(size.x, 1), std::max(size.y, 1)};
}

void GameWindow::present(const Scene& scene) {
  surface_->show(scene);
  const Time now = steady_now();
  next_frame_at_ = std::max(next_frame_at_ + frame_period_, now - frame_period_);
  std::this_thread::sleep_for(next_frame_at_ - now);
}

void GameWindow::save_screenshot(const Scene& scene, const std::filesystem::path& file) {
  write_file(file, encode_png(surface_->picture_of(scene)));
}

}  // namespace sidelong
