#pragma once

namespace sidelong {

// Turns SIGINT and SIGTERM into something to ask about, and makes a closed pipe an ordinary write error.
// Make it before any thread is started: a thread that is older would still be ended by them.
class StopSignals {
 public:
  StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;
  ~StopSignals();

  bool have_come() const;
  // Readable once one has come, for those who sleep in poll.
  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

}  // namespace sidelong
