#pragma once

#include <filesystem>
#include <memory>

#include "client/canvas/scene.hpp"
#include "client/input/controls.hpp"

namespace sidelong {

// The window, with its keyboard and mouse.
class GameWindow {
 public:
  // Without `paced` there is neither vsync nor a frame cap. Throws Error if there is no display.
  GameWindow(Cell size, bool fullscreen, bool paced);
  ~GameWindow();

  // Passes the pending events to `controls`. Returns false once the user has closed the window.
  bool poll(Controls& controls, Time now);
  // Returns the path of a file that has been dropped on the window.
  std::optional<std::string> take_dropped_file();
  // Returns true if the change created a new window, which knows of no held keys.
  bool set_fullscreen(bool fullscreen);
  Cell size() const;

  // Draws the scene, and sleeps until the next frame is due.
  void present(const Scene& scene);
  // Throws Error.
  void save_screenshot(const Scene& scene, const std::filesystem::path& file);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sidelong
