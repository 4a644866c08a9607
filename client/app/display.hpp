#pragma once

#include <memory>

#include "shared/math/vec.hpp"

namespace sidelong {

struct DisplayInfo {
  double refresh_rate = 60;  // of the fastest monitor, if the display reports it
  Cell corner;               // the main monitor's position; `size` is its size
  Cell size;
  // Keep this open while SFML runs: an X server with no other client, such as Xvfb, resets when it is closed.
  std::shared_ptr<void> connection;
};

// Throws Error if there is no display, where SFML would abort.
DisplayInfo query_display();

}  // namespace sidelong
