#pragma once

namespace sidelong {

// Holds back SIGINT and SIGTERM for the rest of the program, so that its main loop can end in good order.
// Make it before any thread is started, since threads inherit this.
class StopSignals {
 public:
  StopSignals();

  bool have_come() const;
};

}  // namespace sidelong
