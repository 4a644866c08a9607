#pragma once

#include "client/screens/shell.hpp"

namespace sidelong {

// The newest chat lines and server notices, for a while, in a corner of the screen.
class ChatFeed {
 public:
  void show(Shell& shell, Ui& ui);

 private:
  std::uint64_t lines_seen_ = 0;
  std::deque<Time> arrivals_;  // of the lines that are still shown
};

}  // namespace sidelong
