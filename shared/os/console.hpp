#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/base/time.hpp"

namespace sidelong {

// Reads standard input line by line. It gives no lines if the input is closed or we are a background job.
class Console {
 public:
  static constexpr std::size_t max_line = 4096;

  // Construct it before opening any file, which could take the descriptor of a closed standard stream.
  Console();

  bool is_terminal() const;

  // Sleeps until something is typed or the time is up.
  std::vector<std::string> wait_for_lines(Time at_most);

 private:
  // Returns nothing if the time is up, and empty text if the input has closed.
  std::optional<std::string> wait_for_input(Time at_most) const;

  bool is_open_ = true;
  std::string unfinished_;
};

}  // namespace sidelong
