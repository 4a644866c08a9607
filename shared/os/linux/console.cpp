#include "shared/os/console.hpp"

#include <array>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace sidelong {

Console::Console() {
  std::signal(SIGTTIN, SIG_IGN);  // so that a read in the background fails and does not stop us
  std::signal(SIGPIPE, SIG_IGN);  // a log that nobody reads any more is no reason to end a match
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
}

bool Console::is_terminal() const { return isatty(STDIN_FILENO) != 0; }

std::vector<std::string> Console::wait_for_lines(Time at_most) {
  constexpr std::size_t max_line = 4096;
  pollfd input{is_open_ ? STDIN_FILENO : -1, POLLIN};
  if (poll(&input, 1, static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(at_most).count())) <= 0)
    return {};

  std::array<char, max_line> buffer{};
  const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
  is_open_ = size > 0;
  std::vector<std::string> lines;
  for (const char letter : is_open_ ? std::string_view(buffer.data(), size) : "\n") {
    if (letter == '\n') {
      lines.push_back(std::exchange(unfinished_, {}));
    } else if (unfinished_.size() < max_line) {
      unfinished_ += letter;
    }
  }
  return lines;
}

}  // namespace sidelong
