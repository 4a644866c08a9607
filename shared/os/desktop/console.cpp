#include "shared/os/console.hpp"

#include <thread>
#include <utility>

namespace sidelong {

std::vector<std::string> Console::wait_for_lines(Time at_most) {
  if (!is_open_) std::this_thread::sleep_for(at_most);
  const std::optional<std::string> input = is_open_ ? wait_for_input(at_most) : std::nullopt;
  if (!input) return {};
  is_open_ = !input->empty();
  std::vector<std::string> lines;
  for (const char letter : is_open_ ? *input : "\n") {
    if (letter == '\n') {
      lines.push_back(std::exchange(unfinished_, {}));
    } else if (unfinished_.size() < max_line) {
      unfinished_ += letter;
    }
  }
  return lines;
}

}  // namespace sidelong
