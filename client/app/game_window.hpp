#pragma once

#include <filesystem>
#include <memory>
#include <utility>

#include "client/input/controls.hpp"
#include "client/render/surface.hpp"

struct SDL_Window;

namespace sidelong {

// The window, with its keyboard and mouse. SDL makes it and reads it, and SFML draws in it.
class GameWindow {
 public:
  // Without `paced` there is neither vsync nor a frame cap. Throws Error if there is no display.
  GameWindow(Cell size, bool fullscreen, bool paced);

  // Passes the pending events to `controls`. Returns false once the user has closed the window.
  bool poll(Controls& controls, Time now);
  // Puts the input method at this text field. With none, Windows's is off, or it would take the keys of play.
  // Call it right after `poll`, since it drops text that waits.
  void compose_at(const std::optional<Rect>& field);
  // Returns the path of a file that has been dropped on the window.
  std::optional<std::string> take_dropped_file() { return std::exchange(dropped_file_, {}); }
  // Covers the monitor that the window is on, in the mode that it has.
  void set_fullscreen(bool fullscreen);
  // Holds the screen saver off.
  void keep_screen_on(bool wanted);
  Cell size() const;

  // Draws the scene, and sleeps until the next frame is due.
  void present(const Scene& scene);
  // Throws Error.
  void save_screenshot(const Scene& scene, const std::filesystem::path& file);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };
  struct DestroyWindow {
    void operator()(SDL_Window* window) const;
  };

  Video video_;
  Time frame_period_;  // zero for no cap
  std::unique_ptr<SDL_Window, DestroyWindow> window_;
  std::optional<Surface> surface_;
  std::optional<std::string> dropped_file_;
  Cell windowed_size_;
  bool is_fullscreen_ = false;
  std::optional<bool> is_composing_;  // unknown once focus returns, since SDL then starts the input method
  std::optional<Cell> pointer_;
  Time pointer_moved_at_{};
  Time next_frame_at_{};
};

}  // namespace sidelong
