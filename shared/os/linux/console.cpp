#include "shared/os/console.hpp"

#include <algorithm>
#include <csignal>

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

std::optional<std::string> Console::wait_for_input(Time at_most) const {
  pollfd input{STDIN_FILENO, POLLIN};
  if (poll(&input, 1, whole_milliseconds(at_most)) <= 0) return std::nullopt;
  std::string text(max_line, 0);
  text.resize(std::max<ssize_t>(read(STDIN_FILENO, text.data(), text.size()), 0));
  return text;
}

}  // namespace sidelong
