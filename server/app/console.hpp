#pragma once

#include <string>
#include <vector>

#include "shared/base/time.hpp"

namespace sidelong {

// Standard input, line by line. One that is closed, or a terminal that we are in the background of, is
// silent.
class Console {
 public:
  // Make it before any file is opened, which would take the number of a standard stream that is closed.
  Console();

  // Sleeps until something is typed or the time is up.
  std::vector<std::string> wait_for_lines(Time at_most);

 private:
  bool is_open_ = true;
  std::string unfinished_;
};

}  // namespace sidelong
