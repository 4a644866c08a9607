#pragma once

namespace sidelong {

// Blocks SIGINT and SIGTERM for good, so that the main loop can poll them and exit cleanly.
// Construct it before starting any thread, since threads inherit the signal mask.
class StopSignals {
 public:
  StopSignals();

  bool are_pending() const;
};

}  // namespace sidelong
