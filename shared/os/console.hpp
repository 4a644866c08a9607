#pragma once

#include <string>
#include <vector>

#include "shared/base/time.hpp"

namespace sidelong {

// Reads standard input line by line. It gives no lines if the input is closed or we are a background job.
class Console {
 public:
  // Construct it before opening any file, which could take the descriptor of a closed standard stream.
  Console();

  bool is_terminal() const;

  // Sleeps until something is typed or the time is up.
  std::vector<std::string> wait_for_lines(Time at_most);

 private:
  bool is_open_ = true;
  std::string unfinished_;
};

}  // namespace sidelong
