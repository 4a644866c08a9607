#pragma once

#include <memory>
#include <optional>
#include <string>

namespace sidelong {

// Receives the files that are dropped on an X11 window, by the XDND protocol. SFML 2 discards those messages,
// so the window names a proxy for them on a connection of our own.
class DropTarget {
 public:
  // `connection` is an Xlib Display, and `window` an X11 window's id.
  DropTarget(std::shared_ptr<void> connection, unsigned long window);
  DropTarget(const DropTarget&) = delete;
  DropTarget& operator=(const DropTarget&) = delete;
  ~DropTarget();

  // Answers a drag. Returns the path of the first file of a drop, or its URI if it is no local file.
  std::optional<std::string> poll();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace sidelong
