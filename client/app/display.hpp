#pragma once

#include <memory>

#include "shared/math/vec.hpp"

namespace sidelong {

struct DisplayFacts {
  double refresh_rate = 60;  // of the fastest monitor, if the display says
  Cell corner;               // of the main monitor, as is the size
  Cell size;
  // Keep it while SFML runs: an X server with no other client, such as Xvfb, resets when it is closed.
  std::shared_ptr<void> connection;
};

// Throws Error if there is no display, where SFML would abort.
DisplayFacts ask_display();

}  // namespace sidelong
