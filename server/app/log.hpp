#pragma once

#include <functional>
#include <string>

namespace sidelong {

using LineWriter = std::function<void(const std::string&)>;

// A thread-safe log. A background thread writes it, so a blocked terminal or pipe delays no tick; the oldest
// lines are dropped instead. Each call makes one printable line, whatever the text holds.
struct Log {
  LineWriter info;  // to standard output, with the time
  LineWriter warn;  // to standard error
};

// Starts the log. Destroying its last copy waits for the queued lines.
Log open_log();

}  // namespace sidelong
