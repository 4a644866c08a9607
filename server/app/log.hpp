#pragma once

#include <functional>
#include <string>

namespace sidelong {

using LineWriter = std::function<void(const std::string&)>;

// Any thread may call these. Another thread writes, so that a terminal or pipe that takes nothing holds up
// no tick; the oldest lines are dropped then. Whatever the text holds, each call makes one printable line.
struct Log {
  LineWriter info;  // to standard output, with the time
  LineWriter warn;  // to standard error
};

// The last copy to go waits for what has not been written.
Log open_log();

}  // namespace sidelong
